// Which of two columns is played where no header chooses, on random tables.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { adviceOnColumn } from '../../dictionary/read/advice.ts';
import { read, sourceOf } from '../../dictionary/read/index.ts';
import { parse } from './parse.ts';
import { wordOf } from './random-words.ts';

const capitalised = (text) => text.replace(/(?<![\p{L}'])\p{L}/gu, (letter) => letter.toUpperCase());

const sheet = fc.record({
  words: fc.uniqueArray(wordOf('bcdfgñé'), { minLength: 2, maxLength: 12 }),
  others: fc.uniqueArray(wordOf('hkwxyz'), { minLength: 12, maxLength: 12 }),
  /** How many different cells the other column has, if there are enough rows. */
  variety: fc.integer({ min: 1, max: 12 }),
  titles: fc.constantFrom([], ['Unidad 3'], ['# Week 2'], ['My word list']),
  write: fc.constantFrom(String, capitalised, (text) => text.toUpperCase()),
  language: fc.constantFrom(undefined, 'en', 'es'),
});
const SAVED = [',', ';', '\t', '|'];
const TYPED = [' - ', ' = ', ': '];
const anySeparator = fc.constantFrom(...SAVED, ...TYPED);
const RUNS = { seed: 50, numRuns: 300 };

const othersIn = ({ words, others, variety }) => words.map((_, at) => others[at % variety]);
const sideBySide = (firsts, seconds) => firsts.map((first, at) => [first, seconds[at]]);
const textOf = ({ titles, write }, separator, rows) =>
  write([...titles, ...rows.map((cells) => cells.join(separator))].join('\n'));
const played = (how, separator, rows, options) =>
  parse(textOf(how, separator, rows), { language: how.language, ...options }).spellings;

/** Checks that the other column, put first, gives way just if it has at most that share of different cells. */
function checkShare(how, separator, top, share) {
  const [{ words, variety }, others] = [how, othersIn(how)];
  const expected = variety <= words.length * share ? words : others;
  expect(played(how, separator, [...top, ...sideBySide(others, words)])).toEqual(expected);
  expect(played(how, separator, [...top, ...sideBySide(words, others)])).toEqual(words);
}

test('the first column is played, unless it has at most half as many different cells', () => {
  const tops = fc.constantFrom([], [['Front', 'Back']]);
  const check = (how, separator, top) => checkShare(how, separator, top, 1 / 2);
  fc.assert(fc.property(sheet, anySeparator, tops, check), RUNS);
});

test('a spreadsheet that heads the second as words needs only three quarters', () => {
  const tops = fc.constantFrom([['Lesson', 'Word']], [['Gender', 'Noun']], [['Subject', 'Sustantivo']]);
  const check = (how, separator, top) =>
    checkShare(how, separator, top, SAVED.includes(separator) ? 3 / 4 : 1 / 2);
  fc.assert(fc.property(sheet, anySeparator, tops, check), RUNS);
});

test("a typed line that starts with a category's label chooses no column", () => {
  const tops = fc.tuple(
    fc.constantFrom('Topic', 'Category', 'Thema', 'Tema', 'Level', 'Subject'),
    fc.constantFrom('Vocabulary', 'Words', 'Vokabeln', 'Palabras'),
  );
  const check = (how, separator, top) => checkShare(how, separator, [top], 1 / 2);
  fc.assert(fc.property(sheet, fc.constantFrom(...TYPED, ':'), tops, check), RUNS);
});

test('a first column that is headed as the words, or stands beside clues, is played however it repeats', () => {
  const tops = fc.constantFrom(
    ['Noun', 'Meaning'],
    ['Term', 'Definition'],
    ['Latin', 'Meaning'],
    ['Front', 'Translation'],
    ['Answer', 'Clue'],
  );
  const check = (how, separator, top) => checkShare({ ...how, language: undefined }, separator, [top], 0);
  fc.assert(fc.property(sheet, anySeparator, tops, check), RUNS);
});

const ARTICLES = {
  it: ['il', 'lo', 'la', 'i', 'gli', 'le', "l'", 'un’', 'il/la'],
  fr: ['le', 'la', 'l’', 'les', 'un', 'une', 'des', 'un / une'],
  de: ['der', 'die', 'das', 'r', 'e', 's'],
};

test('a column of articles gives way, though none of them repeats', () => {
  const articles = fc
    .constantFrom(...Object.keys(ARTICLES))
    .chain((code) =>
      fc.tuple(fc.constantFrom(code, undefined), fc.shuffledSubarray(ARTICLES[code], { minLength: 2 })),
    );
  const tops = fc.constantFrom([], [['Article', 'Noun']], [['Artikel', 'Hauptwort']], [['Article', 'Word']]);
  const property = fc.property(
    sheet,
    anySeparator,
    articles,
    tops,
    (how, separator, [language, some], top) => {
      const rows = how.words.map((word, at) => [some[at % some.length], word]);
      expect(played({ ...how, language }, separator, [...top, ...rows])).toEqual(how.words);
    },
  );
  fc.assert(property, RUNS);
});

test('a header of one label is found above a column that gives way to it', () => {
  const tops = fc.constantFrom(
    ['Fach', 'Nomen'],
    ['Matière', 'Nom'],
    ['Materia', 'Nome'],
    ['Asignatura', 'Sustantivo'],
  );
  const property = fc.property(sheet, fc.constantFrom(...SAVED), tops, (how, separator, top) => {
    fc.pre(how.variety <= (how.words.length * 3) / 4);
    expect(played(how, separator, [top, ...sideBySide(othersIn(how), how.words)])).toEqual(how.words);
  });
  fc.assert(property, RUNS);
});

const groups = fc.record({
  sizes: fc.array(fc.integer({ min: 2, max: 4 }), { minLength: 1, maxLength: 4 }),
  words: fc.uniqueArray(wordOf('bcdfgñé'), { minLength: 16, maxLength: 16 }),
  isCategoryAlone: fc.boolean(),
  top: fc.constantFrom(
    [],
    [['Subject', 'Noun']],
    [['Lesson', 'Word']],
    [['Fach', 'Nomen']],
    [['Topic', 'Word']],
  ),
  column: fc.constantFrom(undefined, 2),
});

test('where each category is written once, every word is played, and no category', () => {
  const property = fc.property(sheet, fc.constantFrom(',', ';', '\t'), groups, (how, separator, shape) => {
    const { sizes, words, isCategoryAlone, top, column } = shape;
    fc.pre(top.length > 0 || sizes.length >= 2);
    const categories = sizes.flatMap((size, at) => [how.others[at], ...Array(size - 1).fill('')]);
    const rows = sideBySide(categories, words).flatMap(([category, word]) =>
      category && isCategoryAlone
        ? [
            [category, ''],
            ['', word],
          ]
        : [[category, word]],
    );
    expect(played(how, separator, [...top, ...rows], { column })).toEqual(words.slice(0, categories.length));
  });
  fc.assert(property, RUNS);
});

/** Does just what the advice of a build says, to a sheet with no header. */
function following(advice, rows) {
  if (advice.endsWith('make it the first')) return rows.map((cells) => cells.toReversed());
  const [, column, label, otherLabel] = advice.match(
    /column (\d), head it "(.+)", and head column \d "(.+)"$/,
  );
  return [column === '1' ? [label, otherLabel] : [otherLabel, label], ...rows];
}

test("a build's advice, followed to the letter, plays the other column", () => {
  const kinds = fc.constantFrom({}, { others: 'el la los las un una unos unas'.split(' ') });
  const property = fc.property(
    sheet,
    kinds,
    anySeparator,
    fc.boolean(),
    (some, kind, separator, isSwapped) => {
      const how = { ...some, ...kind, variety: Math.min(some.variety, 8), language: 'es' };
      const columns = isSwapped ? [how.words, othersIn(how)] : [othersIn(how), how.words];
      const rows = sideBySide(...columns);
      const source = sourceOf('a.es.txt', { isBuilt: true });
      const before = read(Buffer.from(textOf(how, separator, rows)), source).columns;
      const advised = following(adviceOnColumn(before, source), rows);
      expect(played(how, separator, advised, { isBuilt: true })).toEqual(columns[2 - before.played]);
    },
  );
  fc.assert(property, RUNS);
});
