// The header is a row of labels near the top. What stands above it, or says it again, is no part of the list.
import { cite } from './advice.ts';
import { groupStartsIn, startsGroup } from './groups.ts';
import { headwordsIn } from './headword.ts';
import {
  isLabel,
  isLanguageName,
  isPartOfSpeech,
  isWeakLabel,
  isWordLabel,
  meaningOf,
  meansWord,
  surelyMeansWord,
} from './labels.ts';
import { lesserColumn } from './lesser.ts';
import {
  cellIn,
  countOf,
  hasCapitals,
  hasSeveralWords,
  isCapitalised,
  isLetters,
  LONGEST_LOOK,
  startsWithCapital,
} from './looks.ts';
import type { Row, Sheet } from './types.ts';

const MOST_ROWS_ABOVE = 10;

export function sheetOf(rows: Row[], language: string): Sheet {
  const header = headerOf(rows, language);
  if (!header || isInPlainList(header, rows)) return { headings: [], body: rows };

  const top = rows.slice(0, rows.indexOf(header) + 1);
  const below = rows.slice(top.length);
  const repeats = repeatsOf(header, below, language);
  const body = below.filter((row) => !repeats.has(row));
  const sample = body.find(hasSeveralWords) ?? body.find(({ cells }) => cells.length > 1);
  return { header: inLineWith(sample, header, language), headings: [...top, ...repeats], body };
}

/** The header is the first or the second row of several words. A title such as `Spelling, week 3` is not counted. */
function headerOf(rows: readonly Row[], language: string): Row | undefined {
  const top = rows.slice(0, MOST_ROWS_ABOVE + 1).filter(hasSeveralWords);
  const [first, second] = top.filter((row) => hasTwoLabels(row, language) || !isNumberedOrCaption(row));
  if (!first) return undefined;
  // Numbered rows below a header are its list, whatever comes after them.
  if (hasTwoLabels(first, language) && top[top.indexOf(first) + 1] !== second) return first;
  if (second && hasTwoLabels(second, language) && isTitleAbove(first, second, rows, language)) return second;
  return hasTwoLabels(first, language) || isOneLabelEnough(first, rows, language) ? first : undefined;
}

/** The two labels must differ in meaning: `inglés,English` is a word and its translation. */
function hasTwoLabels({ cells, line }: Row, language: string): boolean {
  const labels = cells.filter((cell) => isLabel(cell, language));
  // `1,front,back` is a numbered row of the list.
  const hasNumberCell = /(?:^|[,;|\t])[\s"]*\d/.test(line.text.slice(0, LONGEST_LOOK));
  return meaningsIn(labels, language).length >= 2 && !hasNumberCell;
}

/** Such as `Spelling, week 3` and `Topic:,Animals`. */
function isNumberedOrCaption({ line, word }: Row): boolean {
  return /\d/.test(line.text) || word.endsWith(':');
}

/** Whether the first row is a title, given two labels in the second. In `perro,dog` above `palabra,word`, it is not. */
function isTitleAbove(first: Row, second: Row, rows: readonly Row[], language: string): boolean {
  const namesTwoLanguages = ({ cells }: Row): boolean =>
    countOf(cells, (cell) => isLanguageName(cell, language)) >= 2;
  // `English - Spanish` is the header, even below the labels `Spanish - Vocabulary`.
  if (namesTwoLanguages(first)) return false;
  if (namesTwoLanguages(second)) return true;
  // `word,meaning` cannot be a word and its translation. But `word,noun` can be a word and its part of speech.
  if (countOf(second.cells, meansWord) === 1 && !second.cells.some(isPartOfSpeech)) return true;
  if (hasTwoLabels(first, language)) return false;

  // `My list - Animals` has no word that would be lost.
  const hasWord = isLetters(headwordsIn(language)(first.word)) && !isLabel(first.word, language);
  return !hasWord || (startsWithCapital(first.word) && standsOutByCapitals(second, rows));
}

/**
 * One label makes a header if it means "word", as in `word,animal`. So does "noun", beside a lesser column.
 * Any other needs capitals, and must then be a language, or stand out by them as `Lemma,Meaning` does.
 */
function isOneLabelEnough(row: Row, rows: readonly Row[], language: string): boolean {
  const below = rowsBelow(row, rows);
  if (!isAboveTable(row, below)) return false;
  if (row.cells.some(surelyMeansWord)) return true;

  const [label, another] = row.cells.filter((cell) => isLabel(cell, language));
  if (!label || another || isWeakLabel(label)) return false;
  if (isWordLabel(cellIn(row, 2)) && headsLesser(row, below, language)) return true;
  return hasCapitals(row) && (isLanguageName(label, language) || standsOutByCapitals(row, rows));
}

/** `Words - Fruit` above a plain list is only a title. `Grammar,noun` above `,comma` is a row of the table. */
function isAboveTable(row: Row, below: readonly Row[]): boolean {
  if (countOf(below, hasSeveralWords) >= below.length / 2) return true;
  return groupStartsIn(below).length > 0 && !startsGroup(row, below[0]);
}

/** The first column is the lesser, and never repeats this row's cell: `artikel,nomen` above `der,Hund`. */
function headsLesser(header: Row, body: Row[], language: string): boolean {
  const startsAlike = (row: Row): boolean => row.word.toLowerCase() === header.word.toLowerCase();
  const lesser = lesserColumn({ header, body, hasGroups: false }, [1, 2], language);
  return lesser?.column === 1 && !body.some(startsAlike);
}

/** Each cell has a capital, unlike those of most rows below: `Front,Back` above `perro,dog`. */
function standsOutByCapitals(row: Row, rows: readonly Row[]): boolean {
  const table = rowsBelow(row, rows).filter(hasSeveralWords);
  return hasCapitals(row) && countOf(table, hasCapitals) < table.length / 2;
}

function rowsBelow(row: Row, rows: readonly Row[]): Row[] {
  return rows.slice(rows.indexOf(row) + 1);
}

/**
 * A line such as `front, back` may stand among the words of a plain list. It is no header if the words that look
 * like those above it outnumber the rows of cells below it.
 */
function isInPlainList(header: Row, rows: readonly Row[]): boolean {
  const isLikeWeek3 = ({ layout, word }: Row): boolean =>
    layout === 'word, then number' && startsWithCapital(word);
  const isWord = (row: Row): boolean => isLetters(row.word) && !hasSeveralWords(row) && !isLikeWeek3(row);
  const kindOf = ({ layout, word, cells }: Row): string =>
    `${layout} ${isCapitalised(word)} ${cells.map(Boolean)}`;
  const kindsAbove = new Set(rows.slice(0, rows.indexOf(header)).filter(isWord).map(kindOf));
  const wordsLikeThem = countOf(rows, (row) => isWord(row) && kindsAbove.has(kindOf(row)));
  return wordsLikeThem > countOf(rowsBelow(header, rows), ({ cells }) => cells.length > 1);
}

/** The rows that repeat two of the header's labels. `English,Spanish` below `Spanish,English` is refused. */
function repeatsOf(header: Row, rows: readonly Row[], language: string): Set<Row> {
  const labels = meaningsIn(header.cells, language);
  const placesIn = ({ cells }: Row): number[] =>
    meaningsIn(cells, language)
      .map((one) => labels.indexOf(one))
      .filter((place) => place >= 0);
  const repeats = rows.filter((row) => hasSeveralWords(row) && placesIn(row).length >= 2);

  const isSwapped = (row: Row): boolean => placesIn(row).some((place, at, all) => place < (all[at - 1] ?? 0));
  const swapped = repeats.find(
    (row) => isSwapped(row) && row.cells.some((cell) => isLanguageName(cell, language)),
  );
  if (swapped)
    throw new Error(`its columns change places at ${cite(swapped)}. Please keep each language in one column`);
  return new Set(repeats);
}

/**
 * Lines the header up with the rows. The `1 - ` of `1 - dog - perro` has been taken off as numbering, so the
 * header `No. - English - Spanish` must lose its first cell too.
 */
function inLineWith(row: Row | undefined, header: Row, language: string): Row {
  const [first = '', ...cells] = header.cells;
  const hasLostCell =
    row?.isMarked && /^\W*\d+[.)]?(?:\t| ?[-–:] )/.test(row.line.text) && row.cells.length <= cells.length;
  const headsWords = isLabel(first, language) && !isWeakLabel(first);
  return hasLostCell && !headsWords ? { ...header, cells } : header;
}

function meaningsIn(cells: readonly string[], language: string): string[] {
  return [...new Set(cells.filter(Boolean).map((cell) => meaningOf(cell, language)))];
}
