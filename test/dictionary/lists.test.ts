import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { loadLists } from '../../dictionary/lists.ts';
import { SEEDED } from '../engine/arbitraries.ts';
import { wordFile } from '../support/scratch.ts';
import { FIVE } from '../support/words.ts';

let report;
beforeEach(() => {
  report = [];
});
const load = (paths, options = {}) => loadLists(paths, options, (line) => report.push(line));

test('names the language of each file, and quotes the first skipped lines with their cause', async () => {
  const animals = ['Animales', '1. ñu', '2. oso polar', '3. león', '4. León', '5. a-b', "6. c'd", '7. e f'];
  const lists = await load([wordFile(animals, 'animales.es.txt'), wordFile('["cat", "mp3"]', 'Week 3.json')]);
  expect(lists.map(({ name, words }) => [name, words])).toEqual([
    ['animales-es', ['león', 'ñu']],
    ['week-3', ['cat']],
  ]);
  expect(report).toEqual([
    'Read animales.es.txt in Spanish, as the list "animales-es". Kept 2 words. Dropped 1 duplicate.',
    'Skipped 1 line taken for a title, header, total or comment: "Animales" (line 1).',
    `Skipped 4 lines with a space, hyphen or apostrophe: "2. oso polar" (line 3), "5. a-b" (line 6), "6. c'd" (line 7), ...`,
    'Read Week 3.json in English, as the list "week-3". Kept 1 word.',
    'Skipped 1 item with something other than letters: "mp3".',
  ]);
});

test.each([
  [['дом', 'кот'], 'for Russian, name the file words.ru.txt'],
  [['γάτα', 'φως'], 'for Greek, name the file words.el.txt'],
  [['niño', 'casa'], 'for Spanish, name the file words.es.txt'],
  [['ґанок', 'кіт'], 'for Ukrainian, name the file words.uk.txt'],
  [['żółw', 'kot'], 'for Polish, name the file words.pl.txt'],
  [['niño', 'żółw'], 'two-letter code in its name'],
  [['Spelling', ...FIVE], '"Spelling" (line 1) is played as a word. If it is a title, put # before it'],
  [['', 'word', ...FIVE], '"word" (line 2) is played as a word'],
  [['Apple', 'House', 'water'], 'Kept 3 words.'],
])('gives advice on %j', async (words, advice) => {
  await load([wordFile(words)]);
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
  ['es.txt', 'el perro\ncorrer', 'Shortened 1 entry to one word: "el perro" to "perro" (line 1).'],
  ['es.csv', 'casa,house\ngato,cat', 'Playing column 1: "casa", "gato". To play column 2, give --column 2.'],
  [
    'es.csv',
    Buffer.from('niño\r\nsol', 'latin1'),
    'The file seems to be in Windows-1252, which gives "niño".',
  ],
  ['es.csv', Buffer.from('niño\r\nsol', 'latin1'), expect.stringContaining('look wrong, save it as UTF-8')],
  ['es.txt', Buffer.from('est\xa0\r\nsol', 'latin1'), 'The file seems to be in Windows-1252.'],
  ['es.txt', Buffer.from('est\xa0\r\nsol', 'latin1'), expect.stringContaining('save it as UTF-8')],
  ['french.txt', 'élève\ngarçon\npiñata', expect.stringContaining('name the file french.fr.txt')],
  ['greek-myths.txt', 'héroe\nniño', expect.stringContaining('name the file greek-myths.es.txt')],
  [
    'a.csv',
    'Word,Clue\ndog,it barks\nFruit,\napple,it is red',
    '"Fruit," (line 3) is played as a word. If it is a title, put # before it.',
  ],
  ['a.csv', 'Word,Clue\nfruit,\napple,red\nParis,city', expect.stringMatching(/^"fruit," .* put # before/)],
  [
    'a.csv',
    'Clue,Word\nred,apple\n,pear\n,Birds\nbig,owl',
    expect.stringMatching(/^",Birds" .* put # before/),
  ],
  ['english.txt', 'piñata\ncat', expect.stringContaining('name the file english.es.txt')],
  [
    'verbs.csv',
    'to jump,saltar\nrun,correr\nclimb (v.),trepar',
    'Shortened 2 entries to one word: "to jump" to "jump" (line 1), "climb (v.)" to "climb" (line 3).',
  ],
  [
    'animals.es.csv',
    'english,spanish\ndog,perro',
    'Playing column 2, since its header is "spanish": "perro".',
  ],
  [
    'a.csv',
    'Art,brush\nArt,clay',
    'Playing column 2, since column 1 repeats itself: "brush", "clay". To play column 1, give --column 1.',
  ],
  [
    'a.it.csv',
    'il,cane\nlo,zaino',
    expect.stringContaining('Playing column 2, since column 1 holds articles'),
  ],
  ['a.csv', 'brush,Art\nclay,Art', 'Playing column 1: "brush", "clay". To play column 2, give --column 2.'],
  [
    'a.es.csv',
    'English,Spanish\ncar,coche,carro\ndog,perro',
    'Shortened 1 entry to one word: "coche, carro" to "coche" (line 2).',
  ],
  ['animals.en.csv', 'spanish,english\nperro,dog', expect.stringContaining('Playing column 2, since')],
  [
    'unit 3.csv',
    'correr,to run\nel niño,boy\nsaltar,to jump\nla casa,house',
    'Lines such as "el niño,boy" (line 2) can be played if the list is Spanish: please name the file unit 3.es.csv.',
  ],
])('reports on %s with %j', async (name, content, sentence) => {
  await load([wordFile(content, name)]);
  expect(report).toContainEqual(sentence);
});

test('among unnumbered words, a line such as "24 hours" is never played without a report', async () => {
  const phrases = ['24 hours', '7 days', '52 weeks', '12 months'];
  const writes = fc.constantFrom(
    String,
    (line) => `• ${line}`,
    (line) => line.replace(/^./, (one) => one.toUpperCase()),
  );
  const property = fc.asyncProperty(fc.nat(5), fc.subarray(phrases), writes, async (at, some, write) => {
    const [{ found }] = await load([wordFile(FIVE.map(write).toSpliced(at, 0, ...some))]);
    const cut = found.filter(({ spelling }) => !FIVE.includes(spelling));
    expect(cut.map(({ cell }) => cell)).toEqual(cut.map(({ line }) => line.text));
  });
  await fc.assert(property, { ...SEEDED, numRuns: 40 });

  await load([wordFile([...FIVE, ...phrases])]);
  expect(report.at(-1)).toMatch(/^Shortened 4 entries to one word: "24 hours" to "hours" \(line 6\)/);
});

test.each([
  ['Art,brush\nArt,clay', 'To play column 1, head it "Word", and head column 2 "Clue".', 'Word,Clue'],
  ['brush,Art\nclay,Art', 'To play column 2, head it "Word", and head column 1 "Clue".', 'Clue,Word'],
])('in a build, the advice on the repeating column of %j works', async (sheet, advice, header) => {
  await load([wordFile(sheet)], { isBuilt: true });
  expect(report.at(-1)).toContain(advice);
  expect((await load([wordFile(`${header}\n${sheet}`)]))[0].words).toEqual(['art']);
});

test.each([
  ['Pets,dog\n,cat\nFood,fig\n,egg', []],
  ['Pets,Dog\n,Cat\nFood,Fig\n,Egg', []],
  [
    'Pets,dog\n,Birds\n,hen\nFood,fig\n,egg',
    [expect.stringMatching(/^",Birds" \(line 2\) is played as a word/)],
  ],
])(
  'below a category that is written once, only a word that stands out is doubted: %j',
  async (sheet, doubts) => {
    await load([wordFile(sheet)]);
    expect(report.filter((line) => line.includes('title'))).toEqual(doubts);
  },
);

test('a word that was taken for a title is played if the advice is followed', async () => {
  const fileWith = (line) => wordFile(['der Hund', line, 'die Katze', 'das Haus'], 'a.de.txt');
  await load([fileWith('Montag')]);
  expect(report.at(-1)).toMatch(/"Montag" \(line 2\) played, write it in lower case, or with its article/);
  for (const line of ['montag', 'der Montag'])
    expect((await load([fileWith(line)]))[0].words).toContain('montag');
});

test.each([
  ['as written', (text) => text],
  ['in capitals', (text) => text.toUpperCase()],
  ['in lower case', (text) => text.toLowerCase()],
])('one line names the rows that could be titles, %s, and its advice works', async (_name, write) => {
  const sheet = write('Word,Clue\nFruit,\nApple,It is red\nBirds,\nRobin,Red breast');
  await load([wordFile(sheet)]);
  expect(report.at(-1)).toMatch(/^2 lines .*: "Fruit," \(line 2\), "Birds," \(line 4\)\. Put # before/i);
  const [{ words }] = await load([wordFile(sheet.replace(/^\w+,$/gm, '#$&'))]);
  expect(words).toEqual(['apple', 'robin']);
});

test.each([
  'Word,Clue\nApple,It is red\nFour,2+2\nPlum,It is purple',
  'Word,Count\nApple,3\npear,2\nPlum,1\nfig,1',
])('no word of %j is said to look like a title', async (sheet) => {
  await load([wordFile(sheet)]);
  expect(report.join('\n')).not.toContain('# before');
});

test('an English list with a phrase or two is not taken for another language', async () => {
  await load([wordFile([...FIVE, 'a lot', 'a bit', 'en route'])]);
  expect(report.join('\n')).not.toContain('name the file');
});

test('a clean file in its own letters gets one line', async () => {
  await load([wordFile('año\nsol', 'es.txt'), wordFile(FIVE), wordFile('1 apple\n2 house', 'numbered.txt')]);
  expect(report).toHaveLength(3);
});

test('quotes a line briefly, and with nothing that a terminal would obey', async () => {
  await load([wordFile([...FIVE, `\x9b2J${'x'.repeat(99)}`])]);
  expect(report.at(-1)).toContain(`"?2J${'x'.repeat(37)}..." (line 6)`);
});

test('refuses two files of one name', async () => {
  const [one, other] = [wordFile(FIVE, 'Week 3.txt'), wordFile(['cat'], 'week_3.csv')];
  await expect(load([one, wordFile(FIVE), other])).rejects.toThrow(
    `Cannot use both ${one} and ${other}: each would be the list "week-3". Please rename one.`,
  );
});

test('takes 30 files, and no more', async () => {
  const paths = Array.from({ length: 31 }, (_, n) => wordFile(FIVE, `week ${n}.txt`));
  expect(await load(paths.slice(1))).toHaveLength(30);
  await expect(load(paths)).rejects.toThrow('Cannot use 31 word files: the most is 30.');
});

test('takes 500,000 words in all, and no more', async () => {
  const inLetters = (n) => String(n).replace(/\d/g, (digit) => 'abcdefghij'[digit]);
  const paths = [
    wordFile(
      Array.from({ length: 499_995 }, (_, n) => inLetters(100_000 + n)),
      'long.txt',
    ),
    wordFile(FIVE),
    wordFile(['cat'], 'last.txt'),
  ];
  await expect(load(paths)).rejects.toThrow('last.txt: it brings the lists to 500,001 words');
});
