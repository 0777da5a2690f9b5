import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decode } from '../../dictionary/decode.ts';
import { parseWords } from '../../dictionary/parse.ts';
import { ENCODINGS } from './encodings.ts';

const parse = (text) => parseWords(text, 'en');
const reasonsByLine = ({ skipped }) =>
  Object.fromEntries([...skipped].flatMap(([reason, lines]) => lines.map(({ number }) => [number, reason])));

test.each([
  ['marked', 'Spelling\n1. apple\n2) house\n(3) water'],
  ['marked', 'Spelling\nWeek 3\n\n• apple\n- house\n* water\nGood luck'],
  ['marked', 'Fruit\n1.apple\nPlaces\n1.\thouse\nDrinks\n1 - water\nThanks'],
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
  ['table', 'word,count\napple,\nhouse,2\nwater,'],
  ['table', 'apple,12\nhouse,n/a\ncatch 22,4\nwater,#DIV/0!'],
  ['table', 'sep=;\nDate: 2026\napple;0,4\nhouse;\nwater;12%'],
  ['table', ',word\n0,apple\n1,house\n2,water'],
  ['table', 'rank\tword\tshare\n1\tapple\t0.4\n2\thouse\t\n3\twater\t0.1'],
  ['table', '| Word | Count |\n|---|---|\n| apple | 3 |\n| house | 2 |\n| water | 1 |'],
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
  expect(parse(text)).toMatchObject({ shape, spellings: ['apple', 'house', 'water'] });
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
  ['# Week 2', 'heading'],
  ['Spelling list, week 3', 'several words'],
  ['cat,dog', 'several words'],
  ['1. cat', 'unlike the rest'],
  ['Week 3', 'unlike the rest'],
  ['ice cream', 'joined'],
  ['cat\ufeffdog', 'joined'],
  ['x-ray', 'joined'],
  ["it's", 'joined'],
  ['l’eau', 'joined'],
  ['mp3', 'not letters'],
  ['ca""t', 'not letters'],
  ['"cat', 'not letters'],
  ['\u212aite', 'not letters'],
  ['voilÃ\u00a0', 'garbled'],
  ['caf\ufffd', 'garbled'],
  ['a'.repeat(32), 'too long'],
  ['кот', 'other script'],
])('skips %j whole, as %s', (line, reason) => {
  const parsed = parse(`echo\r\n\r\n${line}\r\nbelt`);
  expect([parsed.spellings, reasonsByLine(parsed)]).toEqual([['echo', 'belt'], { 3: reason }]);
});

test.each([
  ['Spelling\napple\nhouse', 1],
  ['# Week 3\nSpelling\napple\nhouse', 2],
  ['\nword\napple\nhouse', 2],
  ['Apple\nHouse\nwater', undefined],
  ['apple\nhouse\nwater', undefined],
])('plays the first word of %j, and doubts line %s', (text, number) => {
  const { spellings, possibleTitle } = parse(text);
  expect([spellings.length, possibleTitle?.number]).toEqual([3, number]);
});

describe('refuses, with the cause', () => {
  test.each([
    'dog,perro\ncat,gato',
    'dog\tperro\ncat\tgato',
    'dog - perro\ncat - gato',
    'dog/perro\ncat/gato',
    '1,dog,perro\n2,cat,gato',
    'Animals\n1. dog: perro\n2. cat: gato',
    'word,notes\nbelt,strap\nheal,mend\npeel,',
  ])('two readings: %j', (text) => {
    expect(() => parse(text)).toThrow(/several columns of words, as in ".*" \(line \d\).* two ways/);
  });

  test.each([
    'Spelling\n1. ice cream\n2. x-ray',
    'Spelling\napple house water',
    'My list\nSpelling\ndog perro\ncat gato',
  ])('only a title: %j', (text) => {
    expect(() => parse(text)).toThrow('its only playable line is "Spelling"');
  });

  test.each([
    ['dog perro\ncat gato', 'several words on a line, as in "dog perro" (line 1)'],
    ['猫\n犬', 'no line is a word'],
    ['# Week 2', 'no line is a word'],
    ['Animales\nel perro\nel gato\nColores\nel rojo\nel azul', 'only playable lines look like titles'],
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
    encode: fc.constantFrom(...Object.values(ENCODINGS)),
  });

  fc.assert(
    fc.property(list, saving, ({ language, words }, { inCapitals, form, ending, encode }) => {
      // Greek drops its accents in capitals.
      const written =
        inCapitals && language !== 'el' ? words.map((word) => word.toLocaleUpperCase(language)) : words;
      const file = encode(WRITERS[shape](written).join(ending).normalize(form));
      expect(parseWords(decode(file), language).spellings).toEqual(words);
    }),
    { seed: 5, numRuns: 200 },
  );
});
