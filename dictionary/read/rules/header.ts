// Rule 3. A table's first row, below any titles, is its header if its cells are labels.
import { hasSeveralWords, type Row } from '../3-rows.ts';
import { isCapitalised, isLetters, startsWithCapital } from '../item.ts';
import { isLabel, isLanguageCode, isLanguageName } from '../labels.ts';

const MOST_TITLES = 10;

/** The header's place among the rows, if there is one. */
export function findHeader(rows: readonly Row[], language: string): number | undefined {
  // Words with a digit among them are a title, such as `Spelling, week 3`.
  const isFirstRow = (row: Row): boolean => hasSeveralWords(row) && !/\d/.test(row.line.text);
  const at = rows.slice(0, MOST_TITLES + 1).findIndex(isFirstRow);
  const first = rows[at];
  if (!first) return undefined;
  const [above, below] = [rows.slice(0, at), rows.slice(at + 1)];
  return hasLabels(first, below, language) && isTable(above, below) ? at : undefined;
}

/** A header has two labels, or one label and a capital on each cell. */
function hasLabels(row: Row, below: readonly Row[], language: string): boolean {
  const [label, second] = row.cells.filter((cell) => isLabel(cell, language));
  if (second) return true;
  // A code such as `it` or `no` is a word in many languages.
  if (!label || isLanguageCode(label) || !hasCapitals(row)) return false;
  // Where every row has capitals they say nothing, and `Espalda,Back` is a row like the others.
  return isLanguageName(label, language) || !below.filter(hasSeveralWords).every(hasCapitals);
}

function hasCapitals({ cells }: Row): boolean {
  return cells.filter(Boolean).every(startsWithCapital);
}

/**
 * A header makes titles of the lines above it. If the file has more words like those than it has rows of cells,
 * it is a plain list, in which a line such as `front, back` is no header.
 */
function isTable(above: readonly Row[], below: readonly Row[]): boolean {
  const kindOf = ({ layout, word }: Row): string => `${layout} ${isCapitalised(word)}`;
  const kindsAbove = new Set(above.filter(couldBePlayed).map(kindOf));
  if (kindsAbove.size === 0) return true;
  const wordsLikeThem = [...above, ...below].filter(
    (row) => couldBePlayed(row) && kindsAbove.has(kindOf(row)),
  );
  const rowsOfCells = below.filter(({ cells }) => cells.length > 1);
  return rowsOfCells.length >= wordsLikeThem.length;
}

function couldBePlayed(row: Row): boolean {
  const isLikeWeek3 = row.layout === 'word, then number' && isCapitalised(row.word);
  return isLetters(row.word) && !hasSeveralWords(row) && !isLikeWeek3;
}
