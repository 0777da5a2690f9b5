import { beforeEach, expect, test, vi } from 'vitest';
import { loadLists } from '../../dictionary/lists.ts';
import { wordFile } from '../support/scratch.ts';
import { FIVE, madeUpWords } from '../support/words.ts';

let report;
beforeEach(() => {
  report = [];
  const spy = vi.spyOn(console, 'error').mockImplementation((line) => report.push(line));
  return () => spy.mockRestore();
});

test('with no file, loads the default list and starts with its count', async () => {
  expect((await loadLists()).map(({ name }) => name)).toEqual(['english']);
  expect(report[0]).toMatch(/^Kept [\d,]+ words\./);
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
  [['ґанок', 'кіт'], 'words.uk.txt for Ukrainian'],
  [['żółw', 'kot'], 'words.pl.txt for Polish'],
  [['niño', 'żółw'], "two-letter code in the file's name."],
  [['Spelling', ...FIVE], '"Spelling" (line 1) is played as a word. If it is a title, put # before it'],
  [['', 'word', ...FIVE], '"word" (line 2) is played as a word'],
  [['Apple', 'House', 'water'], 'Kept 3 words.'],
])('gives advice on %j', async (words, advice) => {
  await loadLists([wordFile(words)]);
  expect(report.at(-1)).toContain(advice);
});

test.each([
  ['words.txt', 'año\ncasa', 'Playing 1 word with letters that English lacks: "año".'],
  ['es.txt', 'año\nstraße', 'Playing 1 word with letters that Spanish lacks: "straße".'],
  [
    'es.txt',
    'papá\npapa\npapá',
    'Words that differ only in accents are one word, so it dropped "papa" for "papá".',
  ],
  ['es.txt', 'el perro\ncorrer', 'Dropped the articles of 1 word: "el perro" (line 1).'],
  [
    'es.csv',
    'casa,house\ngato,cat',
    'Playing the first column: "casa", "gato". To play another, give --column 2.',
  ],
  [
    'es.csv',
    Buffer.from('niño\r\nsol', 'latin1'),
    'The file seems to be in Windows-1252, which gives "niño".',
  ],
  ['es.csv', Buffer.from('niño\r\nsol', 'latin1'), expect.stringContaining('look wrong, save it as UTF-8')],
  [
    'verbs.csv',
    'to jump,saltar\nrun,correr\nclimb (v.),trepar',
    'Shortened 2 cells to one word: "to jump" to "jump" (line 1), "climb (v.)" to "climb" (line 3).',
  ],
  [
    'animals.es.csv',
    'english,spanish\ndog,perro',
    'Playing column 2, since its header is "spanish": "perro". To play another, give --column 1.',
  ],
  ['animals.en.csv', 'spanish,english\nperro,dog', expect.stringContaining('Playing column 2, since')],
  [
    'unit 3.csv',
    'correr,to run\nel niño,boy\nsaltar,to jump\nla casa,house',
    'Lines such as "el niño,boy" (line 2) can be played if the list is Spanish: please name the file unit 3.es.csv.',
  ],
])('reports on %s with %j', async (name, content, sentence) => {
  await loadLists([wordFile(content, name)]);
  expect(report).toContainEqual(sentence);
});

test.each([
  ['spanish.csv', 'el perro,dog\nel gato,cat', 'spanish.es.csv'],
  ['Italian nouns.csv', 'la casa,house\nla sedia,chair', 'Italian nouns.it.csv'],
  ['unit.txt', 'Tiere\nder Hund\ndie Katze\ndas Pferd', 'unit.de.txt'],
  ['verbes.csv', "se laver;to wash\ns'asseoir;to sit", 'verbes.fr.csv'],
])('refuses %s with a name that would work, and that name works', async (name, content, better) => {
  await expect(loadLists([wordFile(content, name)])).rejects.toThrow(`please name the file ${better}.`);
  const [{ words }] = await loadLists([wordFile(content, better)]);
  expect(words.length).toBeGreaterThan(1);
});

test('an English list with a phrase or two is not taken for another language', async () => {
  await loadLists([wordFile([...FIVE, 'a lot', 'a bit', 'en route'])]);
  expect(report.join('\n')).not.toContain('name the file');
});

test('the build, which takes no flags, is never told to give --column', async () => {
  const build = (content) => loadLists([wordFile(content)], { isBuilt: true });
  await expect(build('dog,perro,chien\ncat,gato,chat')).rejects.toThrow(/keep only the column to play\.$/);
  await build('dog,perro\ncat,gato');
  expect(report).toContain('Playing the first column: "dog", "cat". To play another, make it the first.');
});

test('a clean file in its own letters gets no warning', async () => {
  await loadLists([wordFile('año\nsol', 'es.txt'), wordFile(FIVE)]);
  expect(report).toHaveLength(4);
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
