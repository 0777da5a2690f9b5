import { describe, expect, test } from 'vitest';
import { buildEntries } from '../../dictionary/entries.ts';
import { readWordFile } from '../../dictionary/read.ts';
import { scratchFolder, wordFile } from '../support/scratch.ts';
import { FIVE, madeUpWords } from '../support/words.ts';
import { ENCODINGS } from './encodings.ts';

const MIB = 2 ** 20;
const read = (content) => readWordFile(wordFile(content));
const bytes = (text) => Buffer.from(text, 'latin1');

describe('gives the same words as a clean file', () => {
  test.each([
    ['CRLF', 'belt\r\necho\r\nhazy\r\nheal\r\npeel\r\n'],
    ['mixed endings', 'belt\recho\r\r\nhazy\u2028heal\x85peel'],
    ['capitals, in any order', 'PEEL\nHeal\nhazy\neCHo\nbelt'],
    ['stray spaces', ' belt\necho \n\thazy\t\n\u00a0heal\u00a0\npeel'],
    ['blank lines', '\n\nbelt\n \necho\nhazy\n\n\nheal\npeel\n\n'],
    ['four million blank lines', FIVE.join('\r'.repeat(1_000_000))],
    ['a spreadsheet export', '"belt",\n"echo";;\nhazy,,\n,,\n"heal","",""\n""\n,peel'],
    ['two files joined', '\ufeffbelt\necho\n\ufeffhazy\nheal\npeel'],
    ['a DOS end mark', 'belt\r\necho\r\nhazy\r\nheal\r\npeel\x1a'],
    ['Windows-1252 hard spaces', bytes('belt\xa0\n\xa0echo\nhazy\n\xa0\nheal\npeel')],
    ['Windows-1252 quotes', bytes('\x93belt\x94\n\x91echo\x92\nhazy\nheal\npeel')],
    ['Windows-1252 bullets', bytes(FIVE.map((word) => `\x95\t${word}`).join('\n'))],
    ...Object.entries(ENCODINGS).map(([name, encode]) => [name, encode(FIVE.join('\r\n'))]),
  ])('%s', async (_name, content) => {
    const { words, duplicates, skipped } = await read(content);
    expect([words, duplicates, skipped.size]).toEqual([FIVE, 0, 0]);
  });

  test('duplicates, which are counted', async () => {
    expect(await read([...FIVE, 'Echo', 'echo'])).toMatchObject({ words: FIVE, duplicates: 2 });
  });
});

test('skips a word with a Windows-1252 apostrophe', async () => {
  expect((await read(bytes('don\x92t\napples\xa0\nhouses'))).words).toEqual(['apples', 'houses']);
});

test('keeps words of 1 and 31 letters, and censors nothing', async () => {
  expect((await read(['a', 'damn', 'z'.repeat(31)])).words).toEqual(['a', 'damn', 'z'.repeat(31)]);
});

test("the file that grows most in KV stays within a value's 25 MiB", async () => {
  const words = madeUpWords((16 * MIB) / 64, 31, 1, [...'ḃḉḋḟḡḣḱḷṁṅ']);
  const { buckets } = await buildEntries([await read(ENCODINGS['UTF-16LE with a mark'](words.join('\n')))]);
  expect(buckets.map(({ value }) => Buffer.byteLength(value) / MIB)).toEqual([23.5]);
});

describe('refuses, with the cause', () => {
  test.each([
    ['Windows-1252', 'caf\xe9\necho'],
    ['Windows-1251', '\xe4\xee\xec\n\xea\xee\xf2'],
    ['DOS: está', 'est\xa0\ncasa\nperro'],
    ['DOS: está among English words', 'est\xa0\napple\nhouse'],
    ['DOS: allá', 'all\xa0\ncasa\nperro'],
    ['DOS: árbol', '\xa0rbol\ncasa'],
    ['DOS: schön', 'sch\x94n\nhaus'],
    ['DOS: voilà', 'voil\x85\nmaison'],
    ['Mac Roman: día', 'd\x92a\ncasa'],
  ])('letters in %s', async (_name, text) => {
    await expect(read(bytes(text))).rejects.toThrow('cannot be told for sure. Please save it as UTF-8');
  });

  test.each([
    ['no bytes', '', 'it is empty'],
    ['blank lines', '\ufeff\r\n \r\n', 'it is empty'],
    ['a zip file, such as .xlsx', bytes('PK\x03\x04\x14\0\nword\n'), 'not a text file'],
    ['a picture', bytes('\x89PNG\r\n\x1a\n\0\0'), 'not a text file'],
    ['rich text', '{\\rtf1\\ansi apple house water}', 'not a text file'],
    ['a byte over 16 MiB', 'echo\n'.padEnd(16 * MIB + 1), 'larger than 16 MiB'],
    ['one endless line', `${' '.repeat(8 * MIB)}${',""'.repeat(MIB)}-`, 'Please put one word on each line'],
  ])('%s', async (_name, content, cause) => {
    await expect(read(content)).rejects.toThrow(cause);
  });

  test('one word over 500,000', async () => {
    const words = madeUpWords(500_001, 6);
    await expect(read(words)).rejects.toThrow('more than 500,000 words');
    expect((await read(words.slice(1))).words).toHaveLength(500_000);
  });

  test('a folder, or no file', async () => {
    await expect(readWordFile(scratchFolder())).rejects.toThrow('it is a folder');
    await expect(readWordFile('nowhere.txt')).rejects.toThrow('nowhere.txt: there is no such file');
  });
});
