import { parseJson } from '../worker/json.ts';
import { type Item, isLetters, type Line, linesOf, tidy, unquoted } from './lines.ts';
import { MARK, type Row, rowOf } from './row.ts';
import { itemsOfRows, typicalRow } from './table.ts';

export type Shape = 'lines' | 'marked' | 'table' | 'one line' | 'json' | 'hunspell';

interface Reading {
  shape: Shape;
  items: Iterable<Item>;
}

/** Works out a file's shape, and finds in it the items that may be words. */
export function readShape(text: string): Reading {
  const json = asJson(text);
  if (json) return json;
  const lines = linesOf(tidy(text));
  const hunspell = asHunspell(lines);
  if (hunspell) return hunspell;
  const rows = lines.map(rowOf);
  return asOneLine(rows) ?? asRows(rows);
}

function asJson(text: string): Reading | undefined {
  const json = parseJson(text);
  // A file of one number is JSON too.
  if (!json || typeof json !== 'object') return undefined;
  const arrays = Array.isArray(json) ? [json] : Object.values(json).filter(Array.isArray);
  if (arrays.length > 1) {
    throw new Error('it has several arrays of words, so it could be read in two ways. Please keep one');
  }
  const values: unknown[] = arrays.flat();
  if (arrays.length === 0 || values.some((value) => value && typeof value === 'object')) {
    throw new Error('it is JSON, but not an array of words. Please write it as ["apple", "house"]');
  }
  const items = values.map((value): Item => {
    const line = { text: String(value) };
    return typeof value === 'string'
      ? { line, word: unquoted(tidy(value)) }
      : { line, reason: 'not letters' };
  });
  return { shape: 'json', items };
}

/** Capitals or digits after the slash tell `house/ADSG` from `dog/perro`. */
const FLAGGED = /^[^\s/]*\p{Ll}\/(?!\p{Lu}?\p{Ll}+(?:\s|$))\S/u;
const FLAGS_AND_FIELDS = /(?:\/|\t| [a-z]{2}:| #).*/;

function asHunspell(lines: readonly Line[]): Reading | undefined {
  const count = /^\s*(\d+)\s*(?:#.*)?$/.exec(lines[0]?.text ?? '')?.[1];
  const slashed = lines.filter(({ text }) => text.includes('/'));
  const flagged = slashed.filter(({ text }) => FLAGGED.test(text)).length;
  // The count on the first line is seldom exact, and many entries have no flags.
  const isHunspell = count
    ? flagged > 0 || (slashed.length > 0 && Number(count) === lines.length - 1)
    : flagged > Math.max(slashed.length / 2, lines.length / 10);
  if (!isHunspell) return undefined;

  const items = lines.slice(count ? 1 : 0).map((line): Item => {
    const isComment = /^[\t/#]/.test(line.text);
    return isComment
      ? { line, reason: 'heading' }
      : { line, word: line.text.replace(FLAGS_AND_FIELDS, '').trim() };
  });
  return { shape: 'hunspell', items };
}

const BETWEEN_WORDS = /[,;\t|•·]|\s(?=\d+[.)])/;

function asOneLine(rows: readonly Row[]): Reading | undefined {
  const [row, secondRow] = rows.filter(({ layout }) => layout !== 'comment');
  if (!row || secondRow || isLetters(row.word)) return undefined;

  const { number, text } = row.line;
  const label = /^[^:,;]*:\s/.exec(text)?.[0] ?? '';
  const words = text
    .slice(label.length)
    .trim()
    .replace(/^\[|[\].]$/g, '');
  // Where commas part the words, a space is inside one.
  const parts = words.split(BETWEEN_WORDS).filter((part) => part.trim());
  const items = (parts.length > 1 || row.isMarked ? parts : (parts[0] ?? '').split(/\s+/))
    .filter(unquoted)
    .map((part): Item => ({ line: { number, text: part }, word: unquoted(part.replace(MARK, '')) }));
  if (label) items.unshift({ line: { number, text: label }, reason: 'heading' });
  return { shape: 'one line', items };
}

function asRows(rows: readonly Row[]): Reading {
  const typical = typicalRow(rows);
  const unmarked = typical?.layout === 'alone' ? 'lines' : 'table';
  return {
    shape: typical?.isMarked ? 'marked' : unmarked,
    items: itemsOfRows(rows, typical),
  };
}
