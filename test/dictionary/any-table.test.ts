// The reader's rule, on random tables: exactly the played column's headwords, or a refusal.
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { ENCODINGS } from './encodings.ts';
import { parse } from './parse.ts';
import { wordOf } from './random-words.ts';

const entry = fc.record({
  word: wordOf('bcdfgñé'),
  before: fc.constantFrom('', '', '', 'el ', 'La ', 'el/la ', 'se ', '(se) ', '¡'),
  after: fc.constantFrom('', '', '', ' (m)', ' [fig.]', ', -es', '/a', ' / otro', '; otro', '!'),
  translation: wordOf('hkwxyz'),
  lead: fc.constantFrom('', '', 'to ', 'the '),
  above: fc.constantFrom(...Array(9).fill('nothing'), 'an empty row', 'a title', 'the header'),
});

/** Each has the Spanish column first. One that names it may also stand second. */
const NAMING_HEADERS = [
  ['Spanish', 'English'],
  ['español', 'inglés'],
  ['espanol', 'ingles'],
  ['es', 'en'],
];
const OTHER_HEADERS = [
  undefined,
  undefined,
  ['Word', 'Translation'],
  ['palabra', 'significado'],
  ['palabra', 'cosa'],
];

const sheet = fc.record({
  entries: fc.array(entry, { minLength: 2, maxLength: 8 }),
  header: fc.constantFrom(...NAMING_HEADERS, ...OTHER_HEADERS),
  isSpanishSecond: fc.boolean(),
  isSpanishEmpty: fc.constantFrom(false, false, false, true),
  titles: fc.constantFrom([], [], ['Unidad 3'], ['Animales', ''], ['# Week 2'], ['My word list']),
  titleInCells: fc.constantFrom(undefined, undefined, ['Animals', 'Farm'], ['Spanish', 'Vocabulary']),
  numbering: fc.constantFrom('none', 'none', 'a column', 'a mark'),
  separator: fc.constantFrom(',', ';', '\t', '|', ' - ', ' = ', ': '),
  quotesAll: fc.boolean(),
  letterCase: fc.constantFrom('as written', 'capitals', 'first capital'),
  ending: fc.constantFrom('\n', '\r\n', '\n\n'),
  encoding: fc.constantFrom('UTF-8', 'UTF-8 with a mark', 'UTF-16LE with a mark', 'windows-1252'),
});

/** Before a dash or a colon, an empty cell cannot be told from a bullet. */
const lacksSpanish = ({ isSpanishEmpty, header, separator }) =>
  isSpanishEmpty && NAMING_HEADERS.includes(header) && separator.length === 1;

function fileOf({ entries, header, titles, numbering, separator, letterCase, ...how }) {
  const isCsv = /^[,;\t]$/.test(separator);
  const isNamed = NAMING_HEADERS.includes(header);
  const inOrder = (cells) => (how.isSpanishSecond && isNamed ? cells.toReversed() : cells);
  const cased = (cell) =>
    letterCase === 'first capital' ? cell.replace(/\p{L}/u, (letter) => letter.toUpperCase()) : cell;
  const quoted = (cell) => (isCsv && (how.quotesAll || cell.includes(separator)) ? `"${cell}"` : cell);
  const lineOf = (number, cells) => {
    const line = [...(numbering === 'a column' ? [number] : []), ...cells]
      .map(cased)
      .map(quoted)
      .join(separator);
    return numbering === 'a mark' && !isCsv && /\d/.test(number) ? `${number}. ${line}` : line;
  };

  const headerLines = header ? [lineOf('No.', inOrder(header))] : [];
  const between = {
    nothing: [],
    'an empty row': [isCsv ? separator : ''],
    'a title': ['Unit 4'],
    'the header': headerLines,
  };
  const rows = entries.flatMap(({ before, word, after, lead, translation, above }, at) => {
    // Only a spreadsheet can quote a cell that holds a rival separator.
    const ending = isCsv || !/[,;]/.test(after) ? after : '';
    const spanish = lacksSpanish({ ...how, header, separator }) ? '' : before + word + ending;
    return [...between[above], lineOf(String(at + 1), inOrder([spanish, lead + translation]))];
  });

  // `es,en` could be a word and its translation. Below a title of labels, the header must name two languages.
  const hasTwoLabels = header && header[1] !== 'cosa';
  const isTitleClear = hasTwoLabels && header[0] !== 'es' && (isNamed || how.titleInCells?.[0] === 'Animals');
  const inCells = how.titleInCells && isTitleClear ? [how.titleInCells.join(separator)] : [];
  const written = [...titles, ...inCells, ...headerLines, ...rows].join(how.ending);
  const text = letterCase === 'capitals' ? written.toUpperCase() : written;
  return ENCODINGS[how.encoding]?.(text) ?? iconv.encode(text, how.encoding);
}

test('any table gives exactly its Spanish headwords, and is refused only if it has none', () => {
  fc.assert(
    fc.property(sheet, (how) => {
      const read = () => parse(fileOf(how), { language: 'es' }).spellings;
      if (lacksSpanish(how)) expect(read).toThrow();
      else expect(read()).toEqual(how.entries.map(({ word }) => word));
    }),
    { seed: 33, numRuns: 400 },
  );
});

const KNOWN_LABELS = ['Category', 'Hint', 'Tema', 'Thème', 'Kategorie', 'Term', 'Meaning'];
const sheetWithWordColumn = fc.record({
  before: fc.shuffledSubarray(KNOWN_LABELS, { maxLength: 3 }),
  label: fc.constantFrom('Word', 'Words', 'Palabra', 'Wort', 'Vocabulary'),
  after: fc.shuffledSubarray(['Clue', 'Topic', 'Colour', 'Page', 'French'], { minLength: 1, maxLength: 3 }),
  entries: fc.array(fc.tuple(wordOf('bcdfgñé'), wordOf('hkwxyz')), { minLength: 1, maxLength: 6 }),
  titles: fc.constantFrom([], ['Unidad 3'], ['# Week 2'], ['My word list']),
  separator: fc.constantFrom(',', ';', '\t', '|', ' - ', ': '),
  write: fc.constantFrom(
    String,
    (text) => text.toUpperCase(),
    (text) => text.toLowerCase(),
  ),
  language: fc.constantFrom(undefined, 'en', 'es'),
});

test('any table gives its column headed "word", if the columns before it have known labels', () => {
  const property = fc.property(sheetWithWordColumn, ({ before, label, after, entries, ...how }) => {
    const rows = entries.map(([word, other]) => [
      ...before.map(() => other),
      word,
      ...after.map(() => other),
    ]);
    const lines = [[...before, label, ...after], ...rows].map((cells) => cells.join(how.separator));
    const { spellings } = parse(how.write([...how.titles, ...lines].join('\n')), { language: how.language });
    expect(spellings).toEqual(entries.map(([word]) => word));
  });
  fc.assert(property, { seed: 45, numRuns: 300 });
});

test("a textbook's nouns are all played, whichever of them have a plural ending", () => {
  const noun = fc.record({
    article: fc.constantFrom('r', 'e', 's', 'der', 'die', 'das'),
    word: wordOf('bcdfgä'),
    plural: fc.constantFrom('', '', '', ', -', ', -e', ', -nen', ', ¨-er', ', –n'),
  });
  const titles = fc.constantFrom([], ['Lektion 3'], ['# Woche 2']);
  const property = fc.property(fc.array(noun, { minLength: 3 }), titles, (nouns, top) => {
    const lines = nouns.map(({ article, word, plural }) => `${article} B${word}${plural}`);
    const { spellings } = parse([...top, ...lines].join('\n'), { language: 'de' });
    expect(spellings).toEqual(nouns.map(({ word }) => `b${word}`));
  });
  fc.assert(property, { seed: 52, numRuns: 300 });
});
