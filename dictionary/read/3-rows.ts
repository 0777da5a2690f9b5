// From lines to rows of cells. Each row is described by itself, whatever the rest of the file is like.
import { parse } from 'csv-parse/sync';
import { type Item, isLetters, type Line } from './item.ts';

/** Its word is the first of its cells that is not empty. */
export interface Row extends Item {
  /** Whether it starts with a bullet, or with a number such as `1.`. */
  isMarked: boolean;
  /** In turn: `apple`, `apple 12`, `apple,12`, `dog,perro` and `# Week 2`. */
  layout: 'alone' | 'spaced' | 'cells' | 'several' | 'comment';
  /** The text of each cell, without quotes, marks and numbers. It may be empty, or no word. */
  cells: string[];
}

/** No pattern looks at more of a text than this. That is far too long for a word, and keeps them all quick. */
export const LONGEST_LOOK = 200;
export const MAX_COLUMNS = 100;

const BULLET = /[•◦‣⁃∙·▪▫■□●○◆❖➢➤►→✓✔☐★☆†‡\uf000-\uf0ff]/u;
const DASH = /[-–—*+](?![-*])(?: \[[ xX]\])?|o\t/;
const NUMBERING = /\(?\d+(?:\.\d+)* ?(?:\.?\)|\.-?|[-–:]\s)|\(?(?:\p{L}|[ivx]+)[.)]\s/u;
const BARE_NUMBER = /\d+ +(?=[\p{L}\p{M}]+\s*$)/u;
const MARKS = [BULLET, DASH, NUMBERING, BARE_NUMBER].map(({ source }) => source).join('|');
const MARK = new RegExp(`^\\s*(?:${MARKS})\\s*(?=[^\\s\\d])`, 'u');
/** Such as the star on a hard word, or a separator that the rest of the file does not use. */
const MARK_AFTER = new RegExp(`(?:${BULLET.source}|\\s[\\p{S}\\p{Pd}*]+|(?<!\\*)\\*\\*?|[,;]+)$`, 'u');
const QUOTED = /^(?:["“”„«»].*["“”«»]|['‘’‚].*['‘’])$/;

const COMMENT = /^\s*(?:"?#|\/\/|<!--|```|"?sep=.|[-=_*~|:][-=_*~|:\s]{2,}$)/;
const COMMENT_AT_END = /\s(?:#|\/\/)\s[^"]*$/;
/** What a spreadsheet or a program writes in place of a number. */
const NO_NUMBER = /^(?:[Nn]\/[Aa]|NA|NaN|-?Infinity|NULL|#[A-Z].*)$/;
/** A file's own is the one on most of its lines, and of those the first. */
const SEPARATORS = [['\t'], [';'], ['|'], [' - ', ' – ', ' — ', '='], [','], [': '], ['/']];

export function rowsOf(lines: readonly Line[]): Row[] {
  const written = lines.map(({ text }) => text);
  const texts = written.map(withoutMark);
  let end = 0;
  return recordsIn(texts).flatMap((record) => {
    const [first, start] = [lines[end] as Line, end];
    // A quoted cell can run over several lines.
    end += record.some((cell) => cell.includes('\n')) ? record.join().split('\n').length : 1;
    // The parser's copy of a word is far quicker to test and sort than a slice of the whole file.
    const [word = ''] = record;
    if (isPlain(first.text)) return { line: first, isMarked: false, layout: 'alone', cells: record, word };
    if (texts[start] === '') return { line: first, isMarked: false, layout: 'comment', cells: [], word: '' };
    const line = { ...first, text: written.slice(start, end).join('\n') };
    const isMarked = MARK.test(first.text.slice(0, LONGEST_LOOK));
    return record.some(unquoted) ? { line, isMarked, ...layoutOf(record.slice(0, MAX_COLUMNS)) } : [];
  });
}

function recordsIn(texts: string[]): string[][] {
  const holds = (text: string, some: string[]): boolean => some.some((one) => text.includes(one));
  const counts = SEPARATORS.map((some) => texts.filter((text) => holds(text, some)).length);
  const delimiter = SEPARATORS[counts.indexOf(Math.max(...counts))];
  // The parser is ten times slower on rows that differ in width from the first, so a usual one goes before any title.
  const usual = texts[texts.length >> 1]?.slice(0, LONGEST_LOOK).replaceAll('"', '');
  // A Markdown table has a bar before its first column.
  const text = [usual, ...texts, ''].join('\n').replace(/^\|/gm, '');
  const options = { delimiter, record_delimiter: '\n', relax_column_count: true, from: 2 };
  try {
    return parse(text, options);
  } catch {
    // No spreadsheet wrote this, so a quote is only a character, and cannot swallow the lines after it.
    return parse(text, { ...options, quote: false });
  }
}

/** Most lines are one word and no more, and need none of the slower patterns. */
function isPlain(text: string): boolean {
  return text.length < LONGEST_LOOK && isLetters(text);
}

function layoutOf(record: string[]): Pick<Row, 'layout' | 'cells' | 'word'> {
  const written = record.map(wordIn);
  const texts = written.map(withoutNumbers);
  const first = texts.findIndex(Boolean);
  const cells = texts.map((text, at) => (at > first && NO_NUMBER.test(text) ? '' : text));
  const [word = '', secondWord] = cells.filter(Boolean);
  if (secondWord) return { layout: 'several', cells, word };
  if (word && !written.includes(word)) return { layout: 'spaced', cells, word };
  return { layout: written.filter(Boolean).length > 1 ? 'cells' : 'alone', cells, word };
}

function withoutNumbers(cell: string): string {
  if (!/\d/.test(cell)) return /\p{L}/u.test(cell) ? cell : '';
  // The e of `1e-5` is no letter.
  const [word = '', second] = cell.split(/[\s:=]+/).filter((part) => /\p{L}/u.test(part.replace(/\de/i, '')));
  return second || /\d/.test(word) ? cell : unquoted(word);
}

/** A line without its bullet or number, and without any comment. */
export function withoutMark(text: string): string {
  if (isPlain(text)) return text;
  const start = text.slice(0, LONGEST_LOOK);
  if (COMMENT.test(start)) return '';
  return start.replace(MARK, '').replace(COMMENT_AT_END, '') + text.slice(LONGEST_LOOK);
}

export function wordIn(cell: string): string {
  return unquoted(unquoted(cell).replace(MARK_AFTER, ''));
}

/** Text without the spaces and the pair of quotes around it. */
export function unquoted(text: string): string {
  const trimmed = text.trim().slice(0, LONGEST_LOOK);
  return QUOTED.test(trimmed) ? trimmed.slice(1, -1).trim() : trimmed;
}
