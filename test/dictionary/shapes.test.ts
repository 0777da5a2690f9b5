import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ENCODINGS } from './encodings.ts';
import { parse } from './parse.ts';

const SHAPES = {
  marked: 'a numbered or bulleted list',
  lines: 'one word on each line',
  table: 'a word and numbers on each line',
  columns: 'columns of words',
  'one line': 'words on one line',
  json: 'a JSON array',
  hunspell: 'a Hunspell dictionary',
};

test.each([
  ['marked', 'Spelling\n1. apple\n2) house\n(3) water'],
  ['marked', 'Spelling\nWeek 3\n\n• apple\n- house\n* water\nGood luck'],
  ['marked', 'Fruit\n1.apple\nPlaces\n1.\thouse\nDrinks\n1 - water\nThanks'],
  ['marked', 'Spelling\nAutumn\n1. apple\n2. house\n3. water'],
  ['marked', 'a) apple\nb) house\nc) ice cream\nd) water'],
  ['marked', '# Week 2\n- [ ] apple\n- [x] house\n\uf0b7\twater'],
  ['marked', 'Week 3\n1 Apple\n2 House\n3 Water'],
  ['marked', 'count word\n  9921 apple\n    12 house\n     3 water'],
  ['lines', '# Week 1\napple\n## Week 2\nhouse # hard\n// spare\n<!-- old -->\nwater'],
  ['lines', 'Spelling\n========\napple\nhouse\nwater'],
  ['lines', 'apple\n---\nhouse\n---\nwater'],
  ['lines', '1. Food\napple\n2. Places\nhouse\n3. Drinks\nwater'],
  ['lines', 'Week 1\napple\nWeek 2\nhouse\nWeek 3\nwater'],
  ['lines', '[Week 1]\napple\nhouse\nwater\nTotal,3'],
  ['lines', '2026\napple\nand/or\nhouse\nwater'],
  ['lines', 'ice cream\napple\nhot dog\nhouse\nfire engine\nwater\npolar bear'],
  ['lines', 'sep=;\napple;\nhouse;\nwater;'],
  ['lines', '\u200b“apple”\n‘ho\u200buse’\n«\u00a0wa\u00adter\u00a0»\u200e'],
  ['table', 'apple 9921\nhouse 1,200\nwater 1e-5'],
  ['table', 'Week 3\nword count\napple 9921\nhouse\nWeek 4\nwater: 3'],
  ['table', 'Spelling,\nWeek 3,\nword,count\napple,12\n"house","1,200"\nwater,3\nTotal,1215'],
  ['lines', 'word,count\napple,\nhouse,2\nwater,'],
  ['table', 'apple,12\nhouse,n/a\ncatch 22,4\nwater,#DIV/0!'],
  ['table', 'sep=;\nDate: 2026\napple;0,4\nhouse;\nwater;12%'],
  ['table', ',word\n0,apple\n1,house\n2,water'],
  ['table', 'rank\tword\tshare\n1\tapple\t0.4\n2\thouse\t\n3\twater\t0.1'],
  ['table', '| Word | Count |\n|---|---|\n| apple | 3 |\n| house | 2 |\n| water | 1 |'],
  ['marked', '1. apple\n2. house •\n3. water*'],
  ['lines', 'apple ✓\nhouse†\nwater **'],
  ['lines', 'apple\n"vanilla\nice\ncream"\nhouse\nwater'],
  ['lines', 'apple\nto/too/two\nhouse\nwater'],
  ['lines', 'apple\n"cat\nhouse\n"dog\nwater'],
  ['columns', 'word,notes\napple,\nhouse,"to live in,\nor not"\nwater,'],
  ['columns', 'Week 3\n\napple - manzana\nPlaces\nhouse – casa\nwater'],
  ['columns', 'Animals\n1. apple: manzana\n2. house: casa\n3. water: agua'],
  ['columns', 'Week 3;;\nNo.;English;Deutsch\n1;apple;Apfel\n2;house;Haus, Heim\n3;water;Wasser'],
  ['one line', 'apple house water\n'],
  ['one line', '# Week 2\napple, ice cream, house; water.'],
  ['one line', 'Week 2: apple house water'],
  ['one line', '1. apple 2. house 3. water'],
  ['one line', "['apple', 'house', 'water']"],
  ['one line', '```json\n["apple","house","water"]\n```'],
  ['json', '["apple", null, "house", 3, "w\\u0061ter"]'],
  ['json', '{"title": "Spelling", "words": ["apple", "house", "water"]}'],
  ['hunspell', '40\n\tCopyright\napple/SM\nhouse/ADSG po:noun\nwater\tpo:noun'],
  ['hunspell', '3\napple/s\nhouse\nwater'],
  ['hunspell', 'apple\nhouse/ADSG\nwater'],
])('reads as %s: %j', (shape, text) => {
  expect(parse(text)).toMatchObject({ shape: SHAPES[shape], spellings: ['apple', 'house', 'water'] });
});

test.each([
  'Apple\nHouse\nWater\n*cat\n*dog\n*hen\n*owl',
  'apple\nhouse\nwater\nChallenge:\n1. cat\n2. dog\n3. hen\n4. owl',
  '- apple\n- house\n- water\ncat\ndog\nhen\nowl',
])('reads both parts of a list that is only partly marked: %j', (text) => {
  expect(parse(text).spellings).toEqual(['apple', 'house', 'water', 'cat', 'dog', 'hen', 'owl']);
});

test.each(['apple', '1. apple', 'apple 12', 'Spelling\n- apple', 'word,count\napple,12', 'x-ray\napple'])(
  'reads a list of one word: %j',
  (text) => expect(parse(text).spellings).toEqual(['apple']),
);

test.each([
  ['# Week 2', 'a title'],
  ['Spelling list, week 3', 'several words'],
  ['to/too/two', 'several words'],
  ['"vanilla\nice\ncream"', 'a space'],
  ['cat,dog', 'several words'],
  ['1. cat', 'unlike the other'],
  ['Week 3', 'unlike the other'],
  ['ice cream', 'a space, hyphen or apostrophe'],
  ['cat\ufeffdog', 'a space, hyphen or apostrophe'],
  ['x-ray', 'a space, hyphen or apostrophe'],
  ["it's", 'a space, hyphen or apostrophe'],
  ['l’eau', 'a space, hyphen or apostrophe'],
  ['mp3', 'other than letters'],
  ['ca""t', 'other than letters'],
  ['"cat', 'other than letters'],
  ['\u212aite', 'other than letters'],
  ['voilÃ\u00a0', 'a wrong encoding'],
  ['caf\ufffd', 'a wrong encoding'],
  ['a'.repeat(32), 'more than 31'],
  ['кот', 'outside the list'],
])('skips %j whole, as %s', (line, reason) => {
  const parsed = parse(`echo\r\n\r\n${line}\r\nbelt`);
  expect([parsed.spellings, parsed.reasons]).toEqual([
    ['echo', 'belt'],
    { 3: expect.stringContaining(reason) },
  ]);
});

describe('a vocabulary list', () => {
  const vocabulary = (separator, ...above) =>
    [...above, ['casa', 'house'], ['gato', 'cat']].map((cells) => cells.join(separator)).join('\n');

  test.each([',', ', ', ';', '\t', ' - ', ' = ', '/', '|'])(
    'parted by %j plays either column',
    (separator) => {
      expect(parse(vocabulary(separator)).spellings).toEqual(['casa', 'gato']);
      expect(parse(vocabulary(separator), { column: 2 }).spellings).toEqual(['house', 'cat']);
    },
  );

  test.each([
    'Deutsch Englisch',
    'SPANISH ENGLISH',
    'español inglés',
    'es en',
    'word translation',
    'Polski Angielski',
  ])('skips the header %s', (header) => {
    const { spellings, reasons } = parse(vocabulary(';', header.split(' ')));
    expect([spellings, reasons]).toEqual([['casa', 'gato'], { 1: expect.stringContaining('header') }]);
  });

  test.each(['Montag Monday', 'espalda back'])('plays a first row of %s', (row) => {
    expect(parse(vocabulary(';', row.split(' '))).spellings).toHaveLength(3);
  });

  test('counts columns as a spreadsheet does, and needs to be told which of three to play', () => {
    const text = '1,casa,house,maison\n2,gato,cat,chat';
    expect(parse(text, { column: 4 }).spellings).toEqual(['maison', 'chat']);
    for (const column of [undefined, 1, 5]) {
      expect(() => parse(text, { column })).toThrow(/columns 2, 3 and 4, as in .*\(line 1\).* --column/);
    }
  });

  test('--column leaves a file of one column as it is', () => {
    expect(parse('apple,12\nhouse,3', { column: 2 }).spellings).toEqual(['apple', 'house']);
  });

  test.each([
    [
      'es',
      'Animales\nel perro\nLos gatos\nColores\nel rojo\ncorrer\nel oso polar',
      'perro gatos rojo correr',
    ],
    ['de', 'der Hund;dog\nMontag;Monday\ndie Katze;cat\ndas Haus;house', 'hund montag katze haus'],
    ['de', 'Tiere\nder Hund\ndie Katze\ndas Pferd\nFuchs\nIgel', 'hund katze pferd fuchs igel'],
    ['es', '1. el perro\n2. España\n3. el gato\n4. la casa', 'perro españa gato casa'],
    ['de', 'der Hund;the dog\ndie Katze;the cat', 'hund katze'],
    ['fr', "1. l’école\n2. l'eau\n3. une île\n4. aujourd'hui", 'école eau île'],
    ['it', "lo zio\nun'amica", 'zio amica'],
    ['en', 'the dog\nel perro\na cat\napple\nhouse', 'apple house'],
  ])('in %s drops only its own articles', (language, text, words) => {
    expect(parse(text, { language }).spellings.join(' ')).toBe(words);
  });
});

describe('refuses, with the cause', () => {
  test.each([
    ['Spelling\n1. ice cream\n2. x-ray', 'only titles such as "Spelling"'],
    ['Spelling\napple house water', 'only titles such as "Spelling"'],
    ['Spelling\napple, house', 'only titles such as "Spelling"'],
    ['My list\nSpelling\ndog perro\ncat gato', 'only titles such as "Spelling"'],
    ['Animales\nel perro\nel gato\nColores\nel rojo\nel azul', 'only titles such as "Animales"'],
    ['dog perro\ncat gato', '"dog perro" (line 1), with a space'],
    ['猫\n犬', "outside the list's script"],
    ['# Week 2', 'and no words'],
    ['word,count', 'it has a header or title, "word,count" (line 1), and no words'],
    ['Week 3\nDeutsch;Englisch\n;\n', 'and no words'],
    ['{"en": ["dog"], "es": ["perro"]}', 'could be read in two ways'],
    ['[]', 'it is empty'],
    ['[{"word": "apple"}]', 'not an array of words'],
    ['{"dog": "perro"}', 'not an array of words'],
  ])('%j', (text, cause) => expect(() => parse(text)).toThrow(cause));
});

const LETTERS = {
  en: 'abcdefghijklmnopqrstuvwxyz',
  es: 'aábeéinñoósuü',
  tr: 'aâçgğıioösşuü',
  ru: 'абвеёийкоуъя',
  el: 'αάβγεέηιϊοόω',
};

const eachLine = (write) => (words) => words.map(write);
const under = (titles, write) => (words) => [...titles, ...words.map(write)];
const WRITERS = {
  plain: eachLine((word) => word),
  'one column': eachLine((word, n) => [`"${word}",`, `${word};;`, `\t${word} `, `" ${word} ",""`][n % 4]),
  numbered: under(['Spelling', ''], (word, n) => `${n + 1}${'.)'[n % 2]} ${word}`),
  bulleted: under(['Week 3'], (word, n) => `${'•-*'[n % 3]} ${word}`),
  markdown: (words) => words.flatMap((word, n) => (n % 3 ? word : [`## Week ${n}`, word])),
  counts: eachLine((word, n) => `${word} ${9921 - n}`),
  csv: under(['word,count'], (word, n) => `${word},${n}`),
  ranked: under(['Spelling', 'rank\tword\tshare'], (word, n) => `${n}\t${word}\t0.${n}`),
  translated: under(['Word;Translation'], (word) => `${word};the word`),
  spaces: (words) => [words.join(' ')],
  commas: (words) => [words.join(', ')],
  json: (words) => [JSON.stringify(words)],
  'indented json': (words) => JSON.stringify(words, null, 2).split('\n'),
  hunspell: (words) => [words.length, ...words.map((word, n) => (n % 2 ? word : `${word}/ADSG`))],
  pasted: eachLine((word) => `\u200b“${[...word].join('\u00ad')}”\u00a0`),
};

test.each(Object.keys(WRITERS))('any list reads back the same, written as: %s', (shape) => {
  const list = fc.constantFrom(...Object.keys(LETTERS)).chain((language) => {
    const word = fc.string({ unit: fc.constantFrom(...LETTERS[language]), minLength: 1, maxLength: 31 });
    return fc.record({ language: fc.constant(language), words: fc.array(word, { minLength: 1 }) });
  });
  const saving = fc.record({
    inCapitals: fc.boolean(),
    form: fc.constantFrom('NFC', 'NFD'),
    ending: fc.constantFrom('\n', '\r\n', '\r', '\n\n'),
    // UTF-16 with no mark is known by text that looks real, which this does not. It has a test of its own.
    encode: fc.constantFrom(...Object.keys(ENCODINGS).filter((name) => !/^UTF-16.E$/.test(name))),
  });

  fc.assert(
    fc.property(list, saving, ({ language, words }, { inCapitals, form, ending, encode }) => {
      // Greek drops its accents in capitals.
      const written =
        inCapitals && language !== 'el' ? words.map((word) => word.toLocaleUpperCase(language)) : words;
      const file = ENCODINGS[encode](WRITERS[shape](written).join(ending).normalize(form));
      expect(parse(file, { language }).spellings).toEqual(words);
    }),
    { seed: 5, numRuns: 100 },
  );
});
