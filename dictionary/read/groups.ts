// A spreadsheet saves merged cells with their text in the first row only. So a category may be written once for a
// group of rows: `Animals,perro` or `Animals,` above `,araña`.
import type { Row } from './types.ts';

/** The rows that name the category of such a group. */
export function groupStartsIn(rows: readonly Row[]): Row[] {
  return rows.filter((row, at) => startsGroup(row, rows[at + 1]));
}

/** The next row has one word, and leaves the category's cell empty. The number of `1,apple` is no empty cell. */
export function startsGroup({ cells, word }: Row, next: Row | undefined): boolean {
  if (next?.layout !== 'word' || cells.length < 2 || !word) return false;
  return next.cells.indexOf(next.word) === cells.indexOf(word) + 1;
}
