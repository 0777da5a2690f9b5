// From text to items. Three shapes of file need no rows or table, and the rest go on to those stages.
import { counted } from '../../worker/contract/text.ts';
import { parseJson } from '../../worker/json.ts';
import { tidy } from './1-text.ts';
import { LONGEST_LOOK, MAX_COLUMNS, rowsOf, unquoted, withoutMark, wordIn } from './3-rows.ts';
import { readTable } from './4-table.ts';
import { HEADING, type Item, type Line } from './item.ts';
import { labelTest } from './language.ts';

export interface Reading {
  /** In words that follow "Read the file as". */
  shape: string;
  items: Item[];
  /** Those that hold words, counted from 1, if there are several. The first here is the one played. */
  columns?: number[];
}

/** The most lines, or items on one line or in an array. It bounds the memory that reading takes. */
const MAX_LINES = 1_000_000;
const LINE_END = /\r{0,2}\n|[\r\v\f\x85\u2028\u2029]/;

export function readShape(text: string, language: string, column: number | undefined): Reading {
  const json = parseJson(text);
  // A file of one number is JSON too.
  if (json && typeof json === 'object') return asJson(json);

  const texts = text.split(LINE_END);
  checkCount(texts.filter((one) => one.trim()));
  const lines = texts.flatMap((one, at) => (one.trim() ? { number: at + 1, text: one } : []));
  return asHunspell(lines) ?? asOneLine(lines) ?? readTable(rowsOf(lines), language, column);
}

function checkCount({ length }: unknown[]): void {
  if (length > MAX_LINES)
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

const BETWEEN_WORDS = /[,;\t|•·]|\s(?=\d+[.)])/;

function asOneLine(lines: readonly Line[]): Reading | undefined {
  const line = lines.find(({ text }) => withoutMark(text));
  if (!line || line !== lines.findLast(({ text }) => withoutMark(text))) return undefined;

  const [, label = '', rest = ''] = /^([^:,;]*:\s)?\s*\[?(.*)/.exec(line.text.trimEnd()) ?? [];
  const cells = rest
    .replace(/[\].]$/, '')
    .split(BETWEEN_WORDS)
    .filter(unquoted);
  // Where commas or a mark set the words off, a space is inside one.
  const parts = cells.length === 1 && withoutMark(rest) === rest ? String(cells).split(/\s+/) : cells;
  checkCount(parts);
  // A header alone is a table with no words.
  if (cells.length > 1 && cells.length < MAX_COLUMNS && cells.map(unquoted).every(labelTest()))
    return undefined;

  const items: Item[] = parts
    .filter(unquoted)
    .map((text) => ({ line: { ...line, text }, word: wordIn(withoutMark(text)) }));
  if (label) items.unshift({ line: { ...line, text: label }, word: '', skipped: HEADING });
  return { shape: 'words on one line', items };
}
