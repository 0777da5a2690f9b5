// From lines to rows of cells, by rules 1 and 2. Each row is then described by itself.
import { type Item, type Line, startsWithCapital } from './item.ts';
import { splitIntoCells, withoutNumbers } from './rules/cells.ts';
import { hasMark, textIn, unquoted, withoutMark } from './rules/marks.ts';

export type Layout =
  | 'word' // apple
  | 'word, then number' // apple 12
  | 'word and number cells' // apple,12
  | 'several words' // dog,perro
  | 'comment'; // # Week 2

/** Its word is the first of its cells that is not empty. */
export interface Row extends Item {
  layout: Layout;
  /** Whether it starts with a bullet, or with a number such as `1.`. */
  isMarked: boolean;
  /** The text of each cell, without quotes, marks and numbers. It may be empty, or no word. */
  cells: string[];
}

/** Rows whose cells are all empty are left out. */
export function rowsOf(lines: readonly Line[]): Row[] {
  const texts = lines.map(({ text }) => withoutMark(text));
  const rows: Row[] = [];
  let at = 0;
  for (const written of splitIntoCells(texts)) {
    const lineCount = 1 + lineBreaksIn(written);
    const line = lineCount === 1 ? (lines[at] as Line) : joined(lines.slice(at, at + lineCount));
    if (texts[at] === '') rows.push({ line, word: '', layout: 'comment', isMarked: false, cells: [] });
    else if (written.some(unquoted)) rows.push(rowOf(line, written));
    at += lineCount;
  }
  return rows;
}

export function hasSeveralWords({ layout }: Row): boolean {
  return layout === 'several words';
}

export function hasCapitals({ cells }: Row): boolean {
  return cells.filter(Boolean).every(startsWithCapital);
}

function lineBreaksIn(cells: readonly string[]): number {
  return cells.some((cell) => cell.includes('\n')) ? cells.join().split('\n').length - 1 : 0;
}

function joined(lines: readonly Line[]): Line {
  return { number: lines[0]?.number, text: lines.map(({ text }) => text).join('\n') };
}

function rowOf(line: Line, written: string[]): Row {
  const texts = written.map(textIn);
  const cells = withoutNumbers(texts);
  const word = cells.find(Boolean) ?? '';
  return { line, word, layout: layoutOf(texts, cells), isMarked: hasMark(line.text), cells };
}

/** Takes the cells with their numbers, and without them. */
function layoutOf(texts: readonly string[], cells: readonly string[]): Layout {
  const [word, secondWord] = cells.filter(Boolean);
  if (secondWord) return 'several words';
  if (word && !texts.includes(word)) return 'word, then number';
  return texts.filter(Boolean).length > 1 ? 'word and number cells' : 'word';
}
