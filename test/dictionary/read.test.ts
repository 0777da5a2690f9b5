import { resolve } from 'node:path';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { readWordFile } from '../../dictionary/read/index.ts';
import { scratchFolder, wordFile } from '../support/scratch.ts';
import { FIVE, kvEntriesFor, madeUpWords } from '../support/words.ts';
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
    ['over a million blank lines', FIVE.join('\r'.repeat(260_000))],
    ['a spreadsheet export', '"belt",\n"echo";;\nhazy,,\n,,\n"heal","",""\n""\n,peel'],
    ['two files joined', '\ufeffbelt\necho\n\ufeffhazy\nheal\npeel'],
    ['a DOS end mark', 'belt\r\necho\r\nhazy\r\nheal\r\npeel\x1a'],
    ['Windows-1252 hard spaces', bytes('belt\xa0\n\xa0echo\nhazy\n\xa0\nheal\npeel')],
    ['Windows-1252 quotes', bytes('\x93belt\x94\n\x91echo\x92\nhazy\nheal\npeel')],
    ['Windows-1252 bullets', bytes(FIVE.map((word) => `\x95\t${word}`).join('\n'))],
    ...Object.entries(ENCODINGS).map(([name, encode]) => [name, encode(FIVE.join('\r\n'))]),
  ])('%s', async (_name, content) => {
    const { words, repeats, skipped } = await read(content);
    expect([words, repeats.size, skipped]).toEqual([FIVE, 0, []]);
  });

  test('duplicates, which are counted', async () => {
    expect(await read([...FIVE, 'Echo', 'echo'])).toMatchObject({
      words: FIVE,
      repeats: new Map([['echo', ['echo', 'echo']]]),
    });
  });
});

test('skips a word with a Windows-1252 apostrophe', async () => {
  expect((await read(bytes('don\x92t\napples\xa0\nhouses'))).words).toEqual(['apples', 'houses']);
});

test.each(['cat', 'café'])('a page break after %s is no line, and no sign of a code page', async (word) => {
  const { words, codePage, skipped } = await read(`${word}\n\fdog\n\f\nx-ray`);
  expect([words, codePage, skipped[0].line.number]).toEqual([[word, 'dog'], undefined, 4]);
});

test('keeps words of 1 and 31 letters, and censors nothing', async () => {
  expect((await read(['a', 'damn', 'z'.repeat(31)])).words).toEqual(['a', 'damn', 'z'.repeat(31)]);
});

test("the file that grows most in KV would, at 16 MiB, stay within a value's 25", async () => {
  const words = madeUpWords(MIB / 1024, 31, 1, [...'ḃḉḋḟḡḣḱḷṁṅ']);
  const { buckets } = await kvEntriesFor([await read(ENCODINGS['UTF-16LE with a mark'](words.join('\n')))]);
  expect(buckets.map(({ value }) => (256 * Buffer.byteLength(value)) / MIB)).toEqual([23.5]);
});

test('reads a file of 16 MiB to its end', async () => {
  expect((await read('\nhazy'.padStart(16 * MIB))).words).toEqual(['hazy']);
});

test.each([
  ['words.txt', 'windows-1252', 'café cat'],
  ['es.txt', 'windows-1252', 'año café niño'],
  ['fr.txt', 'windows-1252', 'cœur élève'],
  ['pl.txt', 'windows-1250', 'koń żółw'],
  ['lt.txt', 'windows-1257', 'katė šuo'],
  ['tr.txt', 'windows-1254', 'dağ ışık'],
  ['ru.txt', 'windows-1251', 'дом кот'],
  ['mn.txt', 'windows-1251', 'морь ном'],
  ['ky.txt', 'windows-1251', 'ат китеп'],
  ['tt.txt', 'windows-1251', 'китап песи'],
  ['ba.txt', 'windows-1251', 'бесэй китап'],
  ['tg.txt', 'windows-1251', 'китоб саг'],
  ['uz.txt', 'windows-1251', 'китоб мушук'],
  ['az.txt', 'windows-1251', 'ит китаб'],
  ['az.txt', 'windows-1254', 'dağ quş'],
  ['bs.txt', 'windows-1251', 'кућа мачка'],
  ['bs.txt', 'windows-1250', 'kuća mačka'],
  ['tk.txt', 'windows-1250', 'pişik ýol'],
  ['el.txt', 'windows-1253', 'γάτα φως'],
])('reads %s as Windows saves it, in %s', async (name, codePage, words) => {
  const file = await readWordFile(wordFile(iconv.encode(words.replaceAll(' ', '\r\n'), codePage), name));
  expect([file.words.join(' '), file.codePage.toLowerCase()]).toEqual([words, codePage]);
});

test.each(['año café niño', 'koń łąka żółw', 'дом кот молоко', 'γάτα ήλιος φως'])(
  'reads %s in every form of Unicode',
  async (words) => {
    for (const encode of Object.values(ENCODINGS)) {
      const { found, codePage } = await read(encode(words.replaceAll(' ', '\r\n')));
      expect([found.map(({ spelling }) => spelling).join(' '), codePage]).toEqual([words, undefined]);
    }
  },
);

test('reads UTF-8 whose only accent is far down, and a list that starts like a binary file', async () => {
  expect((await read(`${'echo'.padEnd(300_000)}\ncafé`)).words).toEqual(['café', 'echo']);
  expect((await read('BMW\nŠkoda')).words).toEqual(['bmw', 'škoda']);
});

test('an endless line among good ones is skipped', async () => {
  const { words, skipped } = await read([...FIVE, 'я'.repeat(500_000), `a${'\u0323\u0301'.repeat(200_000)}`]);
  expect([words, skipped.map(({ line }) => line.number)]).toEqual([FIVE, [6, 7]]);
});

describe('refuses, with the cause', () => {
  test.each([
    ['no bytes', '', 'it is empty'],
    ['blank lines', '\ufeff\r\n \r\n', 'it is empty'],
    ['a zip file, such as .xlsx', bytes('PK\x03\x04\x14\0\nword\n'), 'not a text file'],
    ['a picture', bytes('\x89PNG\r\n\x1a\n\0\0'), 'not a text file'],
    ['rich text', '{\\rtf1\\ansi apple house water}', 'another kind of document'],
    [
      'XML',
      '<?xml version="1.0"?>\n<words>apple</words>',
      /it is XML.* one on each line, or as CSV or a JSON/,
    ],
    ['XML with no declaration', '<words>\n  <word>apple</word>\n</words>', 'it is XML'],
    ['Cyrillic in a code page, with no language', iconv.encode('кот\nдом', 'cp1251'), 'save it as UTF-8'],
    ['Polish in a code page, with no language', iconv.encode('kot\nksiążka', 'cp1250'), 'save it as UTF-8'],
    ['UTF-8 with a mark and spoiled letters', bytes('\xef\xbb\xbfcaf\xe9s\nni\xf1o'), 'save it as UTF-8'],
    ['words of another script, in UTF-8', '猫\n犬', /on each line\.$/],
    ['a line too many', 'a\n'.repeat(1_000_001), 'over 1,000,000 lines'],
    ['an item too many on one line', 'a,'.repeat(1_000_001), 'over 1,000,000 lines or items'],
    ['one line of 8 million letters', 'я'.repeat(8_000_000), 'more than 31 letters'],
    ['a byte over 16 MiB', 'echo\n'.padEnd(16 * MIB + 1), 'larger than 16 MiB'],
    ['one endless line', `${' '.repeat(MIB)}${',""'.repeat(MIB / 8)}-`, 'Please put one word on each line'],
  ])('%s', async (_name, content, cause) => {
    await expect(read(content)).rejects.toThrow(cause);
  });

  test('a folder, or no file', async () => {
    await expect(readWordFile(scratchFolder())).rejects.toThrow('it is a folder');
    await expect(readWordFile('nowhere.txt')).rejects.toThrow(
      `nowhere.txt: there is no such file at ${resolve('nowhere.txt')}.`,
    );
  });
});
