// A file with a word on each line. The layout that most lines have is the file's, and titles lack it.
import { cite, type Item, isCapitalised, isLetters } from './lines.ts';
import { BETWEEN_CELLS, type Row } from './row.ts';

const hasNumbers = ({ layout }: Row): boolean => layout === 'spaced' || layout === 'cells';
const areAlike = (one: Row, other: Row): boolean =>
  one.layout === other.layout && one.isMarked === other.isMarked;

/** A row with the file's own layout, or nothing if no row is like a word. */
export function typicalRow(rows: readonly Row[]): Row | undefined {
  const votes = new Map<string, number>();
  let typical: Row | undefined;
  let most = 0;
  for (const row of rows) {
    if (row.layout !== 'several' && !isLetters(row.word)) continue;
    const kind = row.isMarked ? `marked ${row.layout}` : row.layout;
    // Headings are capitalised and come before their words, so capitals count for less and the later wins a tie.
    const count = (votes.get(kind) ?? 0) + (isCapitalised(row.word) ? 0.5 : 1);
    votes.set(kind, count);
    if (count >= most) [typical, most] = [row, count];
  }

  // Under a header, a column of numbers may be mostly empty.
  const hasHeader = rows[0]?.layout === 'several' && typical?.layout === 'alone';
  const isSparse = hasHeader && typical && BETWEEN_CELLS.test(typical.line.text);
  return (isSparse && rows.find(({ layout }) => layout === 'cells')) || typical;
}

export function* itemsOfRows(rows: readonly Row[], typical: Row | undefined): Generator<Item> {
  if (typical?.layout === 'several') {
    throw new Error(
      `it has several columns of words, as in ${cite(typical.line)}, so it could be read in two ways. Please keep one word on each line`,
    );
  }
  const start = typical ? firstAfterTitles(rows, typical) : 0;
  // `Week 3` looks just like `apple 12`, but for its capital.
  const title =
    typical?.layout === 'spaced' ? loneCapitalised(rows.slice(start).map(({ word }) => word)) : undefined;
  const end = typical && hasNumbers(typical) && rows.at(-1)?.word === 'Total' ? rows.length - 1 : rows.length;

  for (const [at, row] of rows.entries()) {
    const { line, layout, word } = row;
    if (row.isMarked !== typical?.isMarked && isInRun(rows, at)) yield { line, word };
    else if (at < start || at >= end || layout === 'comment' || word === title)
      yield { line, reason: 'heading' };
    else if (layout === 'several') yield { line, reason: 'several words' };
    else if (typical && isLetters(word) && !fits(row, typical)) yield { line, reason: 'unlike the rest' };
    else yield { line, word };
  }
}

/** Titles come in ones and twos. Three lines of one layout together are a part of the list, laid out its own way. */
function isInRun(rows: readonly Row[], at: number): boolean {
  const isLike = (by: number): boolean => {
    const [row, other] = [rows[at], rows[at + by]];
    return row !== undefined && other !== undefined && isLetters(other.word) && areAlike(row, other);
  };
  return [-2, -1, 0].some((first) => [first, first + 1, first + 2].every(isLike));
}

/** The first word, if it is capitalised and the others, two or more, are not. */
export function loneCapitalised(words: readonly string[]): string | undefined {
  const [first = ''] = words;
  if (!isCapitalised(first)) return undefined;
  const others = words.filter((word) => word !== first && isLetters(word));
  return others.length >= 2 && !others.some(isCapitalised) ? first : undefined;
}

function fits(row: Row, typical: Row): boolean {
  if (areAlike(row, typical)) return true;
  if (row.isMarked !== typical.isMarked || !hasNumbers(typical)) return false;
  // Among cells, `house,` lacks its number, but `catch 22,5` has a space in its word.
  if (typical.layout === 'cells' && BETWEEN_CELLS.test(row.line.text)) return row.layout === 'alone';
  return !isCapitalised(row.word);
}

function firstAfterTitles(rows: readonly Row[], typical: Row): number {
  if (hasNumbers(typical)) {
    const first = rows.findIndex((row) => hasNumbers(row) && fits(row, typical));
    const header = rows.slice(0, first).findLastIndex(({ layout }) => layout === 'several');
    return header === -1 ? first : header + 1;
  }
  if (typical.isMarked) return rows.findIndex(({ isMarked }) => isMarked);
  const isUnderlined = /^[\s|:]*(?:---|===)/.test(rows[1]?.line.text ?? '');
  return isUnderlined && /^\s*[\p{Lu}|]/u.test(rows[0]?.line.text ?? '') ? 1 : 0;
}
