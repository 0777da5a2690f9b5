import { beforeEach, expect, test, vi } from 'vitest';
import { loadLists } from '../../cli/lists.ts';
import { wordFile } from '../support/scratch.ts';
import { FIVE, madeUpWords } from '../support/words.ts';

let report;
beforeEach(() => {
  report = [];
  const spy = vi.spyOn(console, 'error').mockImplementation((line) => report.push(line));
  return () => spy.mockRestore();
});

test('with no file, loads the default list and only counts it', async () => {
  expect(await loadLists()).toMatchObject([{ name: 'english', alphabet: { language: 'en' } }]);
  expect(report).toEqual([expect.stringMatching(/^Kept [\d,]+ words\.$/)]);
});

test('names the shape and language of each file, and quotes the first skipped lines with their cause', async () => {
  const animals = ['Animales', '1. ñu', '2. oso polar', '3. león', '4. León', '5. a-b', "6. c'd", '7. e f'];
  const lists = await loadLists([
    wordFile(animals, 'animales.es.txt'),
    wordFile('["cat", "mp3"]', 'Week 3.json'),
  ]);
  expect(lists.map(({ name, words }) => [name, words])).toEqual([
    ['animales-es', ['león', 'ñu']],
    ['week-3', ['cat']],
  ]);
  expect(report).toEqual([
    'Read animales.es.txt as a numbered or bulleted list, in Spanish. It is the list "animales-es".',
    'Kept 2 words. Dropped 1 duplicate.',
    'Skipped 1 line with a title, header, total or comment: "Animales" (line 1).',
    `Skipped 4 lines with a space, hyphen or apostrophe: "2. oso polar" (line 3), "5. a-b" (line 6), "6. c'd" (line 7), ...`,
    'Read Week 3.json as a JSON array, in English. It is the list "week-3".',
    'Kept 1 word.',
    'Skipped 1 item with something other than letters: "mp3".',
  ]);
});

test.each([
  [['дом', 'кот'], 'words.ru.txt for Russian'],
  [['γάτα', 'φως'], 'words.el.txt for Greek'],
  [['niño', 'casa'], 'words.es.txt for Spanish'],
  [['Spelling', ...FIVE], '"Spelling" (line 1) is played as a word. If it is a title, put # before it'],
])('gives advice on %j', async (words, advice) => {
  await loadLists([wordFile(words)]);
  expect(report.at(-1)).toContain(advice);
});

test('quotes a line briefly, and with nothing that a terminal would obey', async () => {
  await loadLists([wordFile([...FIVE, `\x9b2J${'x'.repeat(99)}`])]);
  expect(report.at(-1)).toContain(`"?2J${'x'.repeat(37)}..." (line 6)`);
});

test('refuses two files of one name', async () => {
  const [one, other] = [wordFile(FIVE, 'Week 3.txt'), wordFile(['cat'], 'week_3.csv')];
  await expect(loadLists([one, wordFile(FIVE), other])).rejects.toThrow(
    `Cannot use both ${one} and ${other}: each would be the list "week-3". Please rename one.`,
  );
});

test('takes 30 files, and no more', async () => {
  const paths = Array.from({ length: 31 }, (_, n) => wordFile(FIVE, `week ${n}.txt`));
  expect(await loadLists(paths.slice(1))).toHaveLength(30);
  await expect(loadLists(paths)).rejects.toThrow('Cannot use 31 word files: the most is 30.');
});

test('takes 500,000 words in all, and no more', async () => {
  const paths = [
    wordFile(madeUpWords(499_995, 6), 'long.txt'),
    wordFile(FIVE),
    wordFile(['cat'], 'last.txt'),
  ];
  await expect(loadLists(paths)).rejects.toThrow('last.txt: it brings the lists to 500,001 words');
});
