import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ENCODINGS } from './encodings.ts';
import { parse, wordsOf } from './parse.ts';

test.each([
  'Spelling\n1. apple\n2) house\n(3) water',
  'Spelling\nWeek 3\n\n• apple\n- house\n* water\nGood luck',
  'Fruit\n1.apple\nPlaces\n1.\thouse\nDrinks\n1 - water\nThanks',
  'Spelling\nAutumn\n1. apple\n2. house\n3. water',
  'a) apple\nb) house\nc) ice cream\nd) water',
  '# Week 2\n- [ ] apple\n- [x] house\n\uf0b7\twater',
  'Week 3\n1 Apple\n2 House\n3 Water',
  'count word\n  9921 apple\n    12 house\n     3 water',
  '# Week 1\napple\n## Week 2\nhouse # hard\n// spare\n<!-- old -->\nwater',
  'Spelling\n========\napple\nhouse\nwater',
  'apple\n---\nhouse\n---\nwater',
  '1. Food\napple\n2. Places\nhouse\n3. Drinks\nwater',
  'Week 1\napple\nWeek 2\nhouse\nWeek 3\nwater',
  '[Week 1]\napple\nhouse\nwater\nTotal,3',
  '2026\napple\nand/or\nhouse\nwater',
  'ice cream\napple\nhot dog\nhouse\nfire engine\nwater\npolar bear',
  'sep=;\napple;\nhouse;\nwater;',
  '\u200b“apple”\n‘ho\u200buse’\n«\u00a0wa\u00adter\u00a0»\u200e',
  'apple 9921\nhouse 1,200\nwater 1e-5',
  'Week 3\nword count\napple 9921\nhouse\nWeek 4\nwater: 3',
  'Spelling,\nWeek 3,\nword,count\napple,12\n"house","1,200"\nwater,3\nTotal,1215',
  'word,count\napple,\nhouse,2\nwater,',
  'apple,12\nhouse,n/a\ncatch 22,4\nwater,#DIV/0!',
  'sep=;\nDate: 2026\napple;0,4\nhouse;\nwater;12%',
  ',word\n0,apple\n1,house\n2,water',
  'rank\tword\tshare\n1\tapple\t0.4\n2\thouse\t\n3\twater\t0.1',
  '| Word | Count |\n|---|---|\n| apple | 3 |\n| house | 2 |\n| water | 1 |',
  '1. apple\n2. house •\n3. water*',
  'apple ✓\nhouse†\nwater **',
  'apple\n"vanilla\nice\ncream"\nhouse\nwater',
  'apple\nto/too/two\nhouse\nwater',
  'apple\n"cat\nhouse\n"dog\nwater',
  'word,notes\napple,\nhouse,"to live in,\nor not"\nwater,',
  'Week 3\n\napple - manzana\nPlaces\nhouse – casa\nwater',
  'Animals\n1. apple: manzana\n2. house: casa\n3. water: agua',
  'apple:a red fruit\nhouse:has a door, and a roof\nwater:is "wet":very',
  'Challenge:\n1. apple:fruit\n2. house:home\n3. water:drink',
  'word:hint\napple:fruit\nhouse:home\nwater:drink',
  'apple - /a:pl/\nhouse - /ha:us/\nwater - /wo:ter/',
  'apple /a:pl/\nhouse /ha:us/\nwater /wo:ter/',
  'apple\fhouse\n\fwater',
  'Week 3;;\nNo.;English;Deutsch\n1;apple;Apfel\n2;house;Haus, Heim\n3;water;Wasser',
  'apple house water\n',
  '# Week 2\napple, ice cream, house; water.',
  'Week 2: apple house water',
  '1. apple 2. house 3. water',
  "['apple', 'house', 'water']",
  '```json\n["apple","house","water"]\n```',
  '["apple", null, "house", 3, "w\\u0061ter"]',
  '{"title": "Spelling", "words": ["apple", "house", "water"]}',
  '40\n\tCopyright\napple/SM\nhouse/ADSG po:noun\nwater\tpo:noun',
  '3\napple/s\nhouse\nwater',
  'apple\n/ˈæpəl/\nhouse\n"/haʊs/"\nwater\n/wɔtər/ (n.)',
  '"apple; pome","manzana"\n"house; home","casa"\n"water; aqua","agua"',
  'apple /ˈæpəl/\nhouse /haʊs/\nwater /wɔtər/',
  '2026\n"apple/s","manzana"\n"house/s","casa"\n"water","agua"',
])('reads %j', (text) => expect(wordsOf(text)).toBe('apple house water'));

test('reads flags with no count only in a .dic file', () => {
  expect(wordsOf('apple/SM\nhouse/ADSG\nwater/s', { name: 'a.DIC' })).toBe('apple house water');
  expect(() => parse('apple/SM\nhouse/ADSG')).toThrow('ends in .dic');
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
  ['1. cat', 'a title'],
  ['Week 3', 'a title'],
  ['house/ADSG', 'Hunspell'],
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

test.each([
  ['es', 'Animales\nel perro\nLos gatos\nColores\nel rojo\ncorrer\nel oso polar', 'perro gatos rojo correr'],
  ['de', 'der Hund;dog\nMontag;Monday\ndie Katze;cat\ndas Haus;house', 'hund montag katze haus'],
  ['de', 'Tiere\nder Hund\ndie Katze\ndas Pferd\nFuchs\nIgel', 'hund katze pferd fuchs igel'],
  ['de', 'Tiere\nder Hund\ndie Katze\nrot\nblau\ngelb', 'hund katze rot blau gelb'],
  ['de', 'Berlin\nder Hund\ndie Katze\nrot\nblau\ngelb\nbunt', 'berlin hund katze rot blau gelb bunt'],
  ['es', '1. el perro\n2. España\n3. el gato\n4. la casa', 'perro españa gato casa'],
  ['de', 'der Hund;the dog\ndie Katze;the cat', 'hund katze'],
  ['fr', "1. l’école\n2. l'eau\n3. une île\n4. aujourd'hui", 'école eau île'],
  ['fr', "Animaux\nl'âne\nl’ours\nchat\naujourd'hui", 'âne ours chat'],
  ['it', "lo zio\nun'amica", 'zio amica'],
  ['en', 'the dog\nel perro\na cat\napple\nhouse', 'apple house'],
])('in %s, a list drops only its own articles', (language, text, words) => {
  expect(wordsOf(text, { language })).toBe(words);
});

describe('refuses, with the cause', () => {
  test.each([
    ['Spelling\n1. ice cream\n2. x-ray', 'only titles such as "Spelling"'],
    ['Spelling\napple house water', 'only titles such as "Spelling"'],
    ['Spelling\napple, house', 'only titles such as "Spelling"'],
    ['My list\nSpelling\ndog perro\ncat gato', 'only titles such as "Spelling"'],
    ['Animales\nel perro\nel gato\nColores\nel rojo\nel azul', 'only titles such as "Animales"'],
    ['Unit 3\n1. cloud\n2. ice cream\nUnit 4\n3. hot dog', 'only titles such as "Unit 3"'],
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

test('refuses titles above pairs that it cannot part, in any letter case', () => {
  const text = 'Wetter\nCloud-Wolke\nRain-Regen\nSnow-Schnee\nObst\nPear-Birne\nPlum-Pflaume';
  const numbered = text.replace('Wetter', '1. Wetter').replace('Obst', '2. Obst');
  for (const file of [text, text.toUpperCase(), text.toLowerCase(), numbered]) {
    expect(() => parse(file)).toThrow('only titles such as');
  }
});

test.each([
  ['apple\nice cream\nhouse\nhot dog\npolar bear\nbus stop', 'apple house'],
  ['apple\nA red fruit.\nEat an apple.\nhouse\nA building.\nMy house is old.', 'apple house'],
  ['1. Apple\n2. Ice Cream\n3. Hot Dog', 'apple'],
  ['Apple,Manzana\nIce Cream,Helado\nHot Dog,Perrito', 'apple'],
])('plays the few words among the phrases of %j', (text, words) => expect(wordsOf(text)).toBe(words));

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
    { seed: 5, numRuns: 30 },
  );
});
