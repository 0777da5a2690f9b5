// A column that repeats itself is not the words. Categories, levels, articles and genders repeat, and words do not.
import { isNoteLabel, meansWord, namesAnyLanguage } from './labels.ts';
import { cellIn } from './looks.ts';
import type { Row, Sheet } from './types.ts';

/** Enough to tell by. To count all of a long sheet's cells would take a fifth more time and memory. */
const MOST_ROWS_COUNTED = 10_000;

/** Of two columns, the one with at most half as many different cells as the other. */
export function repeatingColumn(
  { header, body }: Pick<Sheet, 'header' | 'body'>,
  filled: readonly number[],
  language: string,
): number | undefined {
  const [first, second, third] = filled;
  if (!first || !second || third) return undefined;

  // A title has no second cell. A row may well have no first, since a category is often written once for several.
  const rows = body.slice(0, MOST_ROWS_COUNTED).filter((row) => cellIn(row, second));
  const [inFirst, inSecond] = [differentCells(rows, first), differentCells(rows, second)];
  if (Math.min(inFirst, inSecond) > Math.max(inFirst, inSecond) / 2) return undefined;

  const [column, other] = inFirst < inSecond ? [first, second] : [second, first];
  // A word repeats too, if it has several translations or clues. Only a header can show that.
  const label = cellIn(header, column);
  const isHeadedAsWords = meansWord(label) || namesAnyLanguage(label, language);
  return isHeadedAsWords || isNoteLabel(cellIn(header, other)) ? undefined : column;
}

function differentCells(rows: readonly Row[], column: number): number {
  const cells = rows.map((row) => cellIn(row, column).toLowerCase());
  return new Set(cells.filter(Boolean)).size;
}
