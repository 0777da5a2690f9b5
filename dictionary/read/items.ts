// From each row to the word that it offers.
import { cellIn, countOf, hasSeveralWords, isWithPlural, lastColumnOf } from './looks.ts';
import { TITLE } from './titles.ts';
import type { Columns, Item, List, Row } from './types.ts';

/** One at a time, so that a million of them are never held beside their rows. */
export function* itemsOf(
  rows: readonly Row[],
  titles: ReadonlySet<Row>,
  list: List,
  columns: Columns | undefined,
): Generator<Item> {
  const numbered = countOf(rows, (row) => leadingNumberOf(row) !== '');
  const hasStrayNumbers = numbered > 0 && numbered <= (rows.length - titles.size) / 2;
  for (const row of rows) {
    if (titles.has(row)) yield { line: row.line, word: row.word, skipped: TITLE };
    else yield itemOf(row, list, columns, hasStrayNumbers);
  }
}

function itemOf(row: Row, list: List, columns: Columns | undefined, hasStrayNumbers: boolean): Item {
  const { isTable, hasWordsBeside, shorten } = list;
  const { line } = row;
  if (!isTable && hasSeveralWords(row) && !isWithPlural(row))
    return { line, word: row.word, skipped: 'with several words or columns' };

  const hasSeparator = row.cells.length > 1;
  const cell = columns && (isTable || hasSeparator) ? cellIn(row, columns.played) : row.word;
  if (!cell && row.word) return { line, word: cell, skipped: 'with no word in the column played' };
  // Where a table's row lacks the separator, a word may have run into its translation.
  const word = hasWordsBeside && !hasSeparator ? cell : shorten(cell);

  // No word is cut in silence, so the report is given all that belonged to the cell.
  const number = hasStrayNumbers && cell === row.word ? leadingNumberOf(row) : '';
  const whole = number + cell + overflowOf(row, list, columns);
  return word === whole ? { line, word } : { line, word, cell: whole };
}

/** The `1 ` of `1 apple`. Unless most rows have one, it may be a part of the entry, as in `24 hours`. */
function leadingNumberOf({ line }: Row): string {
  return /^[\s"]*(\d+ ) *\p{L}/u.exec(line.text)?.[1] ?? '';
}

/** Cells past the header's last column are the rest of that column: the `, carro` of `car,coche, carro`. */
function overflowOf({ cells }: Row, { header }: List, columns: Columns | undefined): string {
  const last = header && lastColumnOf(header);
  if (!last || last !== columns?.played || cells.length <= last) return '';
  const rest = cells.slice(last).filter(Boolean);
  return rest.map((cell) => `, ${cell}`).join('');
}
