// From rows to items. The layout that most rows have is the file's, and titles lack it.
import { listed } from '../../worker/contract/text.ts';
import type { Reading } from './2-shape.ts';
import { MAX_COLUMNS, type Row } from './3-rows.ts';
import { cite, HEADING, isCapitalised, isLetters } from './item.ts';
import { articleIn, labelTest } from './language.ts';

/** A header may have this many rows of titles above it. */
const MOST_TITLES = 10;

export function readTable(rows: readonly Row[], language: string, column: number | undefined): Reading {
  const isPair = ({ layout }: Row): boolean => layout === 'several';
  const top = rows.slice(0, MOST_TITLES + 1);
  const firstPair = top.findIndex((row) => isPair(row) && !/\d/.test(row.line.text));
  const labels = rows[firstPair]?.cells.filter(labelTest()) ?? [];
  const header = labels.length > 1 ? firstPair : -1;
  const body = rows.slice(header + 1);
  const pairs = body.filter(isPair);
  const article = articleIn(language);
  const voters = body.filter((row) => (isPair(row) ? pairs[1] : isLetters(row.word.replace(article, ''))));
  // Under a header, a column of notes may be mostly empty.
  const typical = (header >= 0 && pairs[0]) || typicalOf(voters);
  const columns = typical && isPair(typical) ? columnsOf(pairs, column) : undefined;

  const start = header >= 0 || !typical ? header + 1 : firstAfterTitles(rows, typical);
  // `Week 3` looks just like `apple 12`, but for its capital.
  const title = typical?.layout === 'spaced' && loneCapitalised(rows.slice(start).map(({ word }) => word));
  const whySkipped = (row: Row, at: number): string | undefined => {
    if (at > header && row.isMarked !== typical?.isMarked && isInRun(rows, at)) return undefined;
    const isTotal = at === rows.length - 1 && row.word === 'Total' && row.layout !== 'alone' && !columns;
    if (at < start || row.layout === 'comment' || row.word === title || isTotal) return HEADING;
    if (isPair(row) && !columns) return 'with several words or columns';
    if (typical && isLetters(row.word) && !fits(row, typical)) return 'laid out unlike the other words';
  };
  const wordOf = ({ cells, word }: Row): string => (columns?.[0] ? (cells[columns[0] - 1] ?? '') : word);
  const items = rows.map((row, at) => ({ line: row.line, word: wordOf(row), skipped: whySkipped(row, at) }));
  return { shape: columns ? 'columns of words' : shapeOf(typical), items, columns };
}

function shapeOf(typical: Row | undefined): string {
  if (typical?.isMarked) return 'a numbered or bulleted list';
  return typical?.layout === 'alone' ? 'one word on each line' : 'a word and numbers on each line';
}

function typicalOf(rows: readonly Row[]): Row | undefined {
  const votes = new Map<string, number>();
  let [typical] = rows;
  let most = 0;
  for (const row of rows) {
    const kind = row.isMarked ? `marked ${row.layout}` : row.layout;
    // Headings are capitalised and come before their words, so capitals count for less and the later wins a tie.
    const count = (votes.get(kind) ?? 0) + (isCapitalised(row.word) ? 0.5 : 1);
    votes.set(kind, count);
    if (count >= most) [typical, most] = [row, count];
  }
  return typical;
}

/** The columns in which at least half of the rows have words. Of two, the first is played unless one is wanted. */
function columnsOf(pairs: readonly Row[], wanted: number | undefined): number[] {
  const columns = Array.from({ length: MAX_COLUMNS }, (_, at) => at + 1).filter(
    (column) => 2 * pairs.filter(({ cells }) => cells[column - 1]).length >= pairs.length,
  );
  if (wanted && columns.includes(wanted)) return [wanted, ...columns.filter((other) => other !== wanted)];
  if (!wanted && columns.length <= 2) return columns;
  const where = `it has words in columns ${listed(columns.map(String))}, as in ${cite(pairs[0] as Row)}`;
  throw new Error(`${where}. Please choose one of those with --column`);
}

function firstAfterTitles(rows: readonly Row[], typical: Row): number {
  if (typical.layout === 'alone' && !typical.isMarked) {
    const isUnderlined = /^[\s|:]*(?:---|===)/.test(rows[1]?.line.text ?? '');
    return isUnderlined && /^\s*[\p{Lu}|]/u.test(rows[0]?.line.text ?? '') ? 1 : 0;
  }
  const first = rows.findIndex((row) => areAlike(row, typical));
  // Any words side by side above a column of numbers are its header.
  const header = rows.slice(0, first).findLastIndex(({ layout }) => layout === 'several');
  return header === -1 || typical.isMarked ? first : header + 1;
}

function areAlike(one: Row, other: Row): boolean {
  return one.layout === other.layout && one.isMarked === other.isMarked;
}

/** A word may lack its number or translation, or have a number where others lack it. A heading has a capital. */
function fits(row: Row, typical: Row): boolean {
  if (areAlike(row, typical)) return true;
  if (row.isMarked !== typical.isMarked || row.layout === 'spaced') return false;
  return !isCapitalised(row.word) || (row.cells.length > 1 && typical.layout !== 'several');
}

/** Titles come in ones and twos. Three rows of one layout together are a part of the list, laid out its own way. */
function isInRun(rows: readonly Row[], at: number): boolean {
  const isLike = (other: Row | undefined): boolean =>
    other !== undefined && isLetters(other.word) && areAlike(rows[at] as Row, other);
  return [at - 2, at - 1, at].some((first) => [rows[first], rows[first + 1], rows[first + 2]].every(isLike));
}

/** The first word, if it is capitalised and the others, two or more, are not. */
export function loneCapitalised([first = '', ...rest]: readonly string[]): string | undefined {
  const others = rest.filter((word) => word !== first && isLetters(word));
  return isCapitalised(first) && others.length >= 2 && !others.some(isCapitalised) ? first : undefined;
}
