// From text to items. Four shapes of file need no rows or table, and the rest go on to those stages.
import { counted } from '../../worker/contract/text.ts';
import { parseJson } from '../../worker/json.ts';
import { tidy } from './1-text.ts';
import { rowsOf } from './3-rows.ts';
import { readTable } from './4-table.ts';
import { HEADING, type Item, type Line, LONGEST_LOOK, type Wanted } from './item.ts';
import { isLabel, isLanguageCode } from './labels.ts';
import type { Columns } from './rules/column.ts';
import { textIn, unquoted, withoutMark } from './rules/marks.ts';

export interface Reading {
  /** In words that follow "Read the file as". */
  shape: string;
  items: Iterable<Item>;
  /** Set if there are several columns of words. */
  columns?: Columns;
}

/** The most lines, or items on one line or in an array. It bounds the memory that reading takes. */
const MAX_LINES = 1_000_000;
const LINE_END = /\r{0,2}\n|[\r\v\f\x85\u2028\u2029]/;

export function readShape(text: string, wanted: Wanted): Reading {
  const json = parseJson(text);
  // A file of one number is JSON too.
  if (json && typeof json === 'object') return asJson(json);

  const lines = linesOf(text);
  return (
    asPlainWords(text, lines) ??
    asHunspell(lines) ??
    asOneLine(lines, wanted.language) ??
    readTable(rowsOf(lines), wanted)
  );
}

/** Those that are not blank. */
function linesOf(file: string): Line[] {
  const lines: Line[] = [];
  let number = 0;
  for (const text of file.split(LINE_END)) {
    number++;
    if (text.trim()) lines.push({ number, text });
    checkCount(lines);
  }
  return lines;
}

function checkCount({ length }: unknown[]): void {
  if (length <= MAX_LINES) return;
  throw new Error(`it has over ${counted(MAX_LINES, 'line')} or items. Please shorten it`);
}

function asJson(json: object): Reading {
  const arrays: unknown[][] = Array.isArray(json) ? [json] : Object.values(json).filter(Array.isArray);
  if (arrays.length > 1)
    throw new Error('it has several arrays, so it could be read in two ways. Please keep one');
  const [values] = arrays;
  if (!values || values.some((value) => value && typeof value === 'object')) {
    throw new Error('it is JSON, but not an array of words. Please write it as ["apple", "house"]');
  }
  checkCount(values);
  const wordOf = (value: unknown): string => (typeof value === 'string' ? unquoted(tidy(value)) : '');
  const items = values.map((value) => ({ line: { text: String(value) }, word: wordOf(value) }));
  return { shape: 'a JSON array', items };
}

/** Anything but letters and line ends, and the hyphens and apostrophes within words. */
const NOT_PLAIN = /[^\p{L}\p{M}\r\n'’-]|^['’-]/mu;

/** Most long files are a word on each line and nothing else. The rules would change nothing there, and take seconds. */
function asPlainWords(text: string, lines: readonly Line[]): Reading | undefined {
  if (lines.length < 2 || NOT_PLAIN.test(text)) return undefined;
  return { shape: 'one word on each line', items: wholeLines(lines) };
}

function* wholeLines(lines: readonly Line[]): Generator<Item> {
  for (const line of lines) yield { line, word: line.text.slice(0, LONGEST_LOOK) };
}

/** What follows the slash is no word, which tells `house/ADSG` from `dog/perro` and `to/too/two`. */
const FLAGGED = /^[^\s/]*\p{Ll}\/(?!\p{Lu}?[\p{Ll}'’.-]+(?:[\s/,;]|$))\S/u;
const FLAGS_AND_FIELDS = /(?:\/|\t| [a-z]{2}:| #).*/;

function asHunspell(lines: readonly Line[]): Reading | undefined {
  const count = /^(\d+)\s*(?:#.*)?$/.exec(lines[0]?.text.trim() ?? '')?.[1];
  const slashed = lines.filter(({ text }) => text.includes('/'));
  const flagged = slashed.filter(({ text }) => FLAGGED.test(text.slice(0, LONGEST_LOOK))).length;
  // The count on the first line is seldom exact, and many entries have no flags.
  const isHunspell = count
    ? flagged > 0 || (slashed.length > 0 && Number(count) === lines.length - 1)
    : flagged > Math.max(slashed.length / 2, lines.length / 10);
  if (!isHunspell) return undefined;

  const items = lines.slice(count ? 1 : 0).map((line) => {
    const word = unquoted(line.text.replace(FLAGS_AND_FIELDS, ''));
    return { line, word, skipped: /^[\t/#]/.test(line.text) ? HEADING : undefined };
  });
  return { shape: 'a Hunspell dictionary', items };
}

/** A separator, or the space before the next number in `1. apple 2. house`. */
const BETWEEN_WORDS = /[,;\t|•·]|\s(?=\d+[.)])/;
/** Such as `Week 2: `. */
const TITLE_BEFORE_WORDS = /^[^:,;]*:\s/;

/** A file with only one line, comments aside, is a list of words. */
function asOneLine(lines: readonly Line[], language: string): Reading | undefined {
  const isText = ({ text }: Line): boolean => withoutMark(text) !== '';
  const line = lines.find(isText);
  if (!line || line !== lines.findLast(isText) || isHeaderAlone(line.text, language)) return undefined;

  const text = line.text.trimEnd();
  const [title = ''] = TITLE_BEFORE_WORDS.exec(text) ?? [];
  // The brackets of a program's array, or the full stop of a sentence.
  const list = text
    .slice(title.length)
    .trimStart()
    .replace(/^\[|[\].]$/g, '');
  const items: Item[] = wordsOnLine(list).map((part) => ({
    line: { number: line.number, text: part },
    word: textIn(withoutMark(part)),
  }));
  if (title) items.unshift({ line: { number: line.number, text: title }, word: '', skipped: HEADING });
  return { shape: 'words on one line', items };
}

/** Where separators or a bullet set the words off, a space is inside a word. Otherwise spaces part them. */
function wordsOnLine(list: string): string[] {
  const cells = list.split(BETWEEN_WORDS).filter(unquoted);
  const isSetOff = cells.length !== 1 || withoutMark(list) !== list;
  const parts = isSetOff ? cells : cells.join().split(/\s+/).filter(unquoted);
  checkCount(parts);
  return parts;
}

/** An empty sheet, as a spreadsheet writes it: two or three labels, with no space after the separators. */
function isHeaderAlone(text: string, language: string): boolean {
  const line = text.trim().slice(0, LONGEST_LOOK);
  const cells = line.split(BETWEEN_WORDS).map(unquoted).filter(Boolean);
  if (cells.length < 2 || cells.length > 3 || /[,;\t|] /.test(line)) return false;
  // Codes alone, as in `is,it,to`, are more likely words.
  return cells.every((cell) => isLabel(cell, language)) && !cells.every(isLanguageCode);
}
