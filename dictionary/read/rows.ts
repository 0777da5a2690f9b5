// From lines to rows of cells. Each row is described by itself, with no look at its neighbours.
import { cite } from './advice.ts';
import { MAX_COLUMNS, splitIntoCells, withoutNumbers } from './cells.ts';
import { isBare } from './looks.ts';
import { hasMark, textIn, unquoted, withoutMark } from './marks.ts';
import type { Layout, Line, Row } from './types.ts';

/** Rows whose cells are all empty are left out. */
export function rowsOfLines(lines: readonly Line[]): Row[] {
  const texts = lines.map(({ text }) => withoutMark(text));
  const rows: Row[] = [];
  let at = 0;
  for (const written of splitIntoCells(texts)) {
    const lineCount = 1 + lineBreaksIn(written);
    const line = lineCount === 1 ? (lines[at] as Line) : joined(lines.slice(at, at + lineCount));
    if (isBare(line.text)) rows.push(wordRow(line, line.text));
    else if (texts[at] === '') rows.push(commentRow(line));
    else if (written.some(unquoted)) rows.push(rowOf(line, withinLimit(written, line)));
    at += lineCount;
  }
  return rows;
}

export function wordRow(line: Line, word: string): Row {
  return { line, cells: [word], word, layout: 'word', isMarked: false };
}

export function commentRow(line: Line): Row {
  return { line, cells: [], word: '', layout: 'comment', isMarked: false };
}

function lineBreaksIn(cells: readonly string[]): number {
  return cells.some((cell) => cell.includes('\n')) ? cells.join().split('\n').length - 1 : 0;
}

function joined(lines: readonly Line[]): Line {
  return { number: lines[0]?.number, text: lines.map(({ text }) => text).join('\n') };
}

/** Empty cells at the end of a row do not count, and a title after a long ruler of `=` is no row of a table. */
function withinLimit(cells: string[], line: Line): string[] {
  if (cells.length <= MAX_COLUMNS) return cells;
  const last = cells.findLastIndex(unquoted);
  if (last < MAX_COLUMNS || last === cells.findIndex(unquoted)) return cells.slice(0, MAX_COLUMNS);
  const advice = 'Please keep only the columns that you need, or put one word on each line';
  throw new Error(`it has over ${MAX_COLUMNS} columns, as in ${cite({ line })}. ${advice}`);
}

function rowOf(line: Line, written: string[]): Row {
  const texts = written.map(textIn);
  const cells = withoutNumbers(texts);
  const word = cells.find(Boolean) ?? '';
  return { line, cells, word, layout: layoutOf(texts, cells), isMarked: hasMark(line.text) };
}

/** Takes the cells with their numbers, and without them. */
function layoutOf(texts: readonly string[], cells: readonly string[]): Layout {
  const [word, secondWord] = cells.filter(Boolean);
  if (secondWord) return 'several words';
  if (word && !texts.includes(word)) return 'word, then number';
  return texts.filter(Boolean).length > 1 ? 'word and number cells' : 'word';
}
