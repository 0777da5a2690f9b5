import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decode } from '../../dictionary/decode.ts';
import { parseWords } from '../../dictionary/parse.ts';
import { readWordFile } from '../../dictionary/read.ts';
import { scratchFolder, wordFile } from '../support/scratch.ts';
import { FIVE, madeUpWords } from '../support/words.ts';

const read = (content) => readWordFile(wordFile(content));
const utf16le = (text) => Buffer.from(text, 'utf16le');
const ENCODINGS = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a mark': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16LE': utf16le,
  'UTF-16BE': (text) => utf16le(text).swap16(),
  'UTF-16LE with a mark': (text) => utf16le(`\ufeff${text}`),
  'UTF-16BE with a mark': (text) => utf16le(`\ufeff${text}`).swap16(),
};
const NONE = { count: 0, firstLines: [] };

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
    ['Windows-1252 hard spaces', Buffer.from('belt\u00a0\necho\nhazy\nheal\npeel', 'latin1')],
    ...Object.entries(ENCODINGS).map(([name, encode]) => [name, encode(FIVE.join('\r\n'))]),
  ])('%s', async (_name, content) => {
    expect(await read(content)).toEqual({ words: FIVE, duplicates: 0, skipped: NONE });
  });

  test('duplicates, which are counted', async () => {
    expect(await read([...FIVE, 'Echo', 'echo'])).toEqual({ words: FIVE, duplicates: 2, skipped: NONE });
  });
});

const UNPLAYABLE = [
  'Spelling list, week 3',
  'x-ray',
  "it's",
  'café',
  'cafe\u0301',
  'a'.repeat(32),
  'cat,dog',
  'ca""t',
  '"cat',
  '1. cat',
  '\u212aite',
  '# comment',
];

test.each(UNPLAYABLE)('skips %j whole', async (line) => {
  const skipped = { count: 1, firstLines: [3] };
  expect(await read(`echo\r\n\r\n${line}\r\nbelt`)).toEqual({
    words: ['belt', 'echo'],
    duplicates: 0,
    skipped,
  });
});

test('skips an accented word in an older encoding', async () => {
  expect((await read(Buffer.from('café\necho', 'latin1'))).words).toEqual(['echo']);
});

test('keeps words of 1 and 31 letters, and censors nothing', async () => {
  expect((await read(['a', 'damn', 'z'.repeat(31)])).words).toEqual(['a', 'damn', 'z'.repeat(31)]);
});

test('however a list is saved, its words come back and its other lines are reported', () => {
  const word = fc.stringMatching(/^[A-Za-z]{1,31}$/);
  const dress = fc.constantFrom('#', ' # ', '"#"', '#,', '"#";;', '\t#\t', '" # ",""');
  const good = fc
    .tuple(word, dress)
    .map(([text, form]) => ({ word: text.toLowerCase(), text: form.replace('#', text) }));
  const bad = fc.constantFrom(...UNPLAYABLE).map((text) => ({ text, isBad: true }));
  const blank = fc.constantFrom('', ' ', ',,').map((text) => ({ text }));
  const ending = fc.constantFrom('\n', '\r\n', '\r');
  const encoding = fc.constantFrom(...Object.values(ENCODINGS));

  fc.assert(
    fc.property(
      good,
      fc.array(fc.oneof(good, bad, blank), { size: 'medium' }),
      ending,
      encoding,
      (one, rest, end, encode) => {
        // Too few words beside lines such as `cat,dog` would be taken for a table.
        const lines = [one, ...rest, ...rest.filter(({ isBad }) => isBad).map(() => one)];
        const words = lines.flatMap((line) => line.word ?? []);
        const badLines = lines.flatMap((line, n) => (line.isBad ? [n + 1] : []));
        expect(parseWords(decode(encode(lines.map(({ text }) => text).join(end))))).toEqual({
          words: [...new Set(words)].sort(),
          duplicates: words.length - new Set(words).size,
          skipped: { count: badLines.length, firstLines: badLines.slice(0, 5) },
        });
      },
    ),
    { seed: 5, numRuns: 500 },
  );
});

describe('refuses, with the cause', () => {
  const MIB = 2 ** 20;

  test.each([
    ['no bytes', '', 'it is empty'],
    ['blank lines', '\ufeff\r\n \r\n', 'it is empty'],
    ['a zip file, such as .xlsx', Buffer.from('PK\x03\x04\x14\0\nword\n', 'latin1'), 'not a text file'],
    ['a picture', Buffer.from('\x89PNG\r\n\x1a\n\0\0', 'latin1'), 'not a text file'],
    ['spaces between words', 'echo heal belt\n', 'all on one line'],
    ['commas between words', 'echo,heal,belt', 'all on one line'],
    ['columns', 'echo,4\nheal,4\n', 'several columns'],
    ['columns, with one cell empty', 'word,notes\nbelt,strap\nheal,mend\npeel,\n', 'several columns'],
    ['columns with tabs', 'echo\tsound\nheal\tmend\n', 'several columns'],
    ['another script', 'один\nдва\n', 'no line is a word'],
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
