// From each row to the word that it offers.
import { cellIn, hasSeveralWords } from './looks.ts';
import { TITLE } from './titles.ts';
import type { Columns, Item, List, Row } from './types.ts';

/** One at a time, so that a million of them are never held beside their rows. */
export function* itemsOf(
  rows: readonly Row[],
  titles: ReadonlySet<Row>,
  list: List,
  columns: Columns | undefined,
): Generator<Item> {
  for (const row of rows) {
    yield titles.has(row) ? { line: row.line, word: row.word, skipped: TITLE } : itemOf(row, list, columns);
  }
}

function itemOf(row: Row, { isTable, shorten }: List, columns: Columns | undefined): Item {
  const { line } = row;
  if (!isTable && hasSeveralWords(row))
    return { line, word: row.word, skipped: 'with several words or columns' };

  const hasSeparator = row.cells.length > 1;
  const cell = columns && (isTable || hasSeparator) ? cellIn(row, columns.played) : row.word;
  if (!cell && row.word) return { line, word: cell, skipped: 'with no word in the column played' };
  // Where a table's row lacks the separator, a word may have run into its translation.
  const word = isTable && !hasSeparator ? cell : shorten(cell);
  return word === cell ? { line, word } : { line, word, cell };
}
