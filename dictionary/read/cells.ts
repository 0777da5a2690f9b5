// Cells are parted by the separator that is on most lines, and numbers are passed over.
import { parse } from 'csv-parse/sync';
import { countOf, hasFlags, isBare, isWordThenNumber, LONGEST_LOOK } from './looks.ts';
import { unquoted } from './marks.ts';

export const MAX_COLUMNS = 100;

interface Separator {
  pattern: RegExp;
  /** What the CSV parser is given, if a cell in quotes may hold this separator. */
  delimiters?: string[];
}

/** `rabbit:has long ears`, but not `Challenge:` or `car /ka:r/`. The colon comes first in the pattern, for speed. */
const COLON_AFTER_WORD = /:(?<=^\s*[\p{L}\p{M}]+:)(?=\p{L})/u;

/** The earlier wins a tie, since a cell often holds one of the later: `der Tisch, -e;table`. */
const SEPARATORS: Separator[] = [
  ...[['\t'], [';'], ['|'], [' - ', ' – ', ' — ', '='], [','], [': ']].map(oneOf),
  { pattern: COLON_AFTER_WORD },
];

/** What a spreadsheet or a program writes in place of a number. */
const NO_NUMBER = /^(?:[Nn]\/[Aa]|NA|NaN|-?Infinity|NULL|#[A-Z].*)$/;

/** Gives the cells of each row. A row is one line, unless a cell in quotes holds line breaks. */
export function* splitIntoCells(lines: readonly string[]): Generator<string[]> {
  const separator = separatorOf(lines.filter((line) => !isBare(line)).map(outsideQuotes));
  // A Markdown table has a bar before its first column.
  const isMarkdown = lines.find((line) => line.includes('|'))?.startsWith('|');
  const texts = isMarkdown ? lines.map((line) => line.replace(/^\|/, '')) : lines;
  if (!separator) {
    for (const text of texts) yield hasSlashBetweenWords(text) ? text.split('/') : [text];
    return;
  }
  const { pattern, delimiters } = separator;
  const records = delimiters && texts.some((text) => text.includes('"')) && asCsv(texts, delimiters);
  if (records) yield* records;
  else for (const text of texts) yield text.split(pattern);
}

function outsideQuotes(line: string): string {
  return line.includes('"') ? line.replace(/"[^"]*"/g, '') : line;
}

/** Nothing if more lines are parted by a slash, which is no separator of a spreadsheet's. */
function separatorOf(lines: readonly string[]): Separator | undefined {
  const counts = SEPARATORS.map(({ pattern }) => countOf(lines, (line) => pattern.test(line)));
  const most = Math.max(...counts);
  return countOf(lines, hasSlashBetweenWords) > most ? undefined : SEPARATORS[counts.indexOf(most)];
}

/** As in `dog/perro`, but not in `/dɒɡ/` or `dog/SM`. */
function hasSlashBetweenWords(line: string): boolean {
  return line.includes('/') && !/^[\s"]*\//.test(line) && !hasFlags(line);
}

function oneOf(delimiters: string[]): Separator {
  return { delimiters, pattern: new RegExp(delimiters.map((one) => one.replace('|', '\\|')).join('|')) };
}

/** Nothing if no spreadsheet wrote this. A quote is then only a character, and cannot swallow the lines after it. */
function asCsv(lines: readonly string[], delimiter: string[]): string[][] | undefined {
  // The parser is ten times slower on rows that differ in width from the first, which may be a title.
  // So it is given a line from the middle first, and told to leave that one out.
  const usualLine = lines[Math.floor(lines.length / 2)]?.slice(0, LONGEST_LOOK).replaceAll('"', '');
  const text = `${usualLine}\n${lines.join('\n')}\n`;
  try {
    return parse(text, { delimiter, record_delimiter: '\n', relax_column_count: true, from: 2 });
  } catch {
    return undefined;
  }
}

/** The cells with their numbers taken out. After the row's first word, `n/a` and its like are numbers too. */
export function withoutNumbers(cells: readonly string[]): string[] {
  const texts = cells.map(withoutNumber);
  const firstWord = texts.findIndex(Boolean);
  const words = texts.map((text, at) => (at > firstWord && NO_NUMBER.test(text) ? '' : text));
  if (countOf(words, Boolean) < 2) return words;
  // Beside other words, `Week 3` is not a word and its count.
  return cells.map((cell, at) => (isWordThenNumber(cell) ? cell : (words[at] as string)));
}

/** `apple 12` is `apple`, and `12` is empty. `mp3` and `Week 3 spelling` stay as they are. */
function withoutNumber(cell: string): string {
  if (!/\d/.test(cell)) return hasLetter(cell) ? cell : '';
  // The e of `1e-5` is no letter.
  const [word = '', second] = cell.split(/[\s:=]+/).filter((part) => hasLetter(part.replace(/\de/i, '')));
  return second || /\d/.test(word) ? cell : unquoted(word);
}

function hasLetter(text: string): boolean {
  return /\p{L}/u.test(text);
}
