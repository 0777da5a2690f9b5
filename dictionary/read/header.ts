// The header is a row of labels near the top. What stands above it, or says it again, is no part of the list.
import { cite } from './advice.ts';
import { headwordsIn } from './headword.ts';
import { isLabel, isLanguageName, isWeakLabel, meaningOf } from './labels.ts';
import {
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
  return {
    header: inLineWith(body.find(hasSeveralWords), header, language),
    headings: [...top, ...repeats],
    body,
  };
}

function headerOf(rows: readonly Row[], language: string): Row | undefined {
  const top = rows.slice(0, MOST_ROWS_ABOVE + 1).filter(hasSeveralWords);
  const [first, second] = top.filter((row) => hasTwoLabels(row, language) || !isNumberedOrCaption(row));
  if (!first || hasTwoLabels(first, language)) return first;
  if (second && hasTwoLabels(second, language) && givesWay(first, second, language)) return second;
  return isOneLabelEnough(first, rows.slice(rows.indexOf(first) + 1), language) ? first : undefined;
}

/** `inglés,English` says one thing twice, as any row of a vocabulary does. `1,front,back` is a numbered row. */
function hasTwoLabels({ cells, line }: Row, language: string): boolean {
  const labels = cells.filter((cell) => isLabel(cell, language));
  const hasNumberCell = /(?:^|[,;|\t])[\s"]*\d/.test(line.text.slice(0, LONGEST_LOOK));
  return meaningsIn(labels, language).length >= 2 && !hasNumberCell;
}

/** Such as `Spelling, week 3` and `Topic:,Animals`. */
function isNumberedOrCaption({ line, word }: Row): boolean {
  return /\d/.test(line.text) || word.endsWith(':');
}

/** `palabra,word` below `perro,dog` is one more row. Below a row that has no word to lose, it is the header. */
function givesWay(first: Row, second: Row, language: string): boolean {
  const namesLanguages = countOf(second.cells, (cell) => isLanguageName(cell, language)) >= 2;
  const hasWord = isLetters(headwordsIn(language)(first.word)) && !isLabel(first.word, language);
  return namesLanguages || !hasWord;
}

/** It needs a capital on each cell. Where most rows have those, the label must be a language's name. */
function isOneLabelEnough(row: Row, below: readonly Row[], language: string): boolean {
  const [label, another] = row.cells.filter((cell) => isLabel(cell, language));
  const rows = below.filter(hasSeveralWords);
  if (!label || another || isWeakLabel(label) || !hasCapitals(row)) return false;
  if (rows.length < below.length / 2) return false;
  return isLanguageName(label, language) || countOf(rows, hasCapitals) < rows.length / 2;
}

/** Such as `front, back`, where there are more words like those above it than there are rows of cells below. */
function isInPlainList(header: Row, rows: readonly Row[]): boolean {
  const at = rows.indexOf(header);
  const isLikeWeek3 = ({ layout, word }: Row): boolean =>
    layout === 'word, then number' && startsWithCapital(word);
  const isWord = (row: Row): boolean => isLetters(row.word) && !hasSeveralWords(row) && !isLikeWeek3(row);
  const kindOf = ({ layout, word }: Row): string => `${layout} ${isCapitalised(word)}`;
  const kindsAbove = new Set(rows.slice(0, at).filter(isWord).map(kindOf));
  const wordsLikeThem = countOf(rows, (row) => isWord(row) && kindsAbove.has(kindOf(row)));
  return wordsLikeThem > countOf(rows.slice(at + 1), ({ cells }) => cells.length > 1);
}

/** The rows that have two of the header's cells. It throws if one has the languages the other way round. */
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

/** `1 - dog - perro` has lost its number as a mark, so `No. - English - Spanish` must lose its first cell too. */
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
