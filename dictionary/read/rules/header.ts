// Rule 3. A table's first row, below any titles, is its header if its cells are labels.
import { hasCapitals, hasSeveralWords, type Row } from '../3-rows.ts';
import { isCapitalised, isLetters, LONGEST_LOOK } from '../item.ts';
import { isLabel, isLanguageCode, isLanguageName } from '../labels.ts';

const MOST_TITLES = 10;

/** The header's place among the rows, if there is one. */
export function findHeader(rows: readonly Row[], language: string): number | undefined {
  const labelsIn = ({ cells }: Row): string[] => cells.filter((cell) => isLabel(cell, language));
  const hasTwoLabels = (row: Row): boolean => labelsIn(row).length >= 2 && !hasNumberCell(row);
  const top = rows.slice(0, MOST_TITLES + 1).filter(hasSeveralWords);
  const [first, second] = top.filter((row) => !isTwoPartTitle(row) || hasTwoLabels(row));
  if (!first) return undefined;

  // `Spanish vocabulary - Animals` has one label, but above `English - Spanish` it is only a title.
  const isSecond = second && labelsIn(first).length === 1 && [first, second].every(hasCapitals);
  const header = isSecond && hasTwoLabels(second) ? second : first;
  const at = rows.indexOf(header);
  const [above, below] = [rows.slice(0, at), rows.slice(at + 1)];
  const [label = ''] = labelsIn(header);
  const isHeader = hasTwoLabels(header) || isOneLabelEnough(label, header, below, language);
  return isHeader && isTable(above, below) ? at : undefined;
}

/** Such as `Spelling, week 3` and `Topic:,Animals`. */
function isTwoPartTitle({ line, word }: Row): boolean {
  return /\d/.test(line.text) || word.endsWith(':');
}

/** `1,front,back` is a numbered row, where `Word,Definition 1` is a header. */
function hasNumberCell({ line }: Row): boolean {
  return /(?:^|[,;|\t])[\s"]*\d/.test(line.text.slice(0, LONGEST_LOOK));
}

/** With one label, a header needs a capital on each cell, and rows of several words below it. */
function isOneLabelEnough(label: string, header: Row, below: readonly Row[], language: string): boolean {
  // A code such as `it` or `no` is a word in many languages.
  if (!label || isLanguageCode(label) || !hasCapitals(header)) return false;
  const rows = below.filter(hasSeveralWords);
  if (rows.length < below.length / 2) return false;
  // Where every row has capitals they say nothing, and `Espalda,Back` is a row like the others.
  return isLanguageName(label, language) || !rows.every(hasCapitals);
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
