// From text to rows. Three formats say by themselves where their words are, and any other is read line by line.
import { counted } from '../../worker/contract/text.ts';
import { parseJson } from '../../worker/json.ts';
import { nounsIn } from './headword.ts';
import { isLabel, isLanguageCode } from './labels.ts';
import { hasFlags, LONGEST_LOOK } from './looks.ts';
import { textIn, tidy, unquoted, withoutMark } from './marks.ts';
import { commentRow, rowsOfLines, wordRow } from './rows.ts';
import type { Item, Line, Row, Source } from './types.ts';

/** The most lines, or items on one line or in an array. It keeps the memory of reading a table to about 800 MB. */
const MAX_LINES = 1_000_000;
const LINE_END = /\r{0,2}\n|[\r\v\x85\u2028\u2029]/;

/** Control characters, other than white space and the Ctrl+Z that ends an old DOS file. */
const CONTROL = /[^\P{Cc}\s\x80-\x9f\cZ]/u;
const MARKUP = /^\s*(?:\{\\rtf|%PDF|<\?xml|<!doctype|<[a-z][^<>]{0,200}>\s*<)/i;

/** The file's text, tidied. It throws if that is a document or a picture. */
export function plainText(file: string): string {
  const advice = 'Please save the words as plain text, one on each line, or as CSV or a JSON array';
  if (MARKUP.test(file)) throw new Error(`it is XML, HTML or another kind of document. ${advice}`);
  if (CONTROL.test(file)) throw new Error(`it is not a text file. ${advice}`);
  return tidy(file);
}

/** Anything but letters, line ends, hyphens and apostrophes. The test for all of Unicode is slow, so it comes second. */
const NO_LETTER = /[^a-z\n](?<![\p{L}\p{M}\r'’-])/u;
const BULLET_OR_QUOTE = /^['’-]/m;
const MAY_HAVE_ARTICLE = /^\p{L}{1,2}['’ʼ].*/gmu;

/** Most long files are a word on each line and nothing else. The steps for rows would only take seconds. */
export function isBareList(text: string, language: string): boolean {
  if (NO_LETTER.test(text) || BULLET_OR_QUOTE.test(text)) return false;
  const nounOf = nounsIn(language);
  return (text.match(MAY_HAVE_ARTICLE) ?? []).every((line) => nounOf(line) === line);
}

export function* wholeLines(text: string): Generator<Item> {
  for (const line of linesOf(text)) yield { line, word: line.text.slice(0, LONGEST_LOOK) };
}

export function rowsOf(text: string, { path, language }: Source): Row[] {
  const json = parseJson(text);
  // A file of one number is JSON too.
  if (json && typeof json === 'object') return asJson(json);

  const lines = linesOf(text);
  return asHunspell(lines, path) ?? asOneLine(lines, language) ?? rowsOfLines(lines);
}

/** Those that are not blank. A page break parts two words, but an editor does not count it as a line. */
function linesOf(file: string): Line[] {
  const lines: Line[] = [];
  let number = 0;
  for (const line of file.split(LINE_END)) {
    number++;
    for (const text of line.split('\f')) {
      if (text.trim()) lines.push({ number, text });
      checkCount(lines);
    }
  }
  return lines;
}

function checkCount({ length }: unknown[]): void {
  if (length <= MAX_LINES) return;
  throw new Error(`it has over ${counted(MAX_LINES, 'line')} or items. Please shorten it`);
}

function asJson(json: object): Row[] {
  const arrays: unknown[][] = Array.isArray(json) ? [json] : Object.values(json).filter(Array.isArray);
  if (arrays.length > 1)
    throw new Error('it has several arrays, so it could be read in two ways. Please keep one');
  const [values] = arrays;
  if (!values || values.some((value) => value && typeof value === 'object')) {
    throw new Error('it is JSON, but not an array of words. Please write it as ["apple", "house"]');
  }
  checkCount(values);
  const wordOf = (value: unknown): string => (typeof value === 'string' ? unquoted(tidy(value)) : '');
  return values.map((value) => wordRow({ text: String(value) }, wordOf(value)));
}

const FLAGS_AND_FIELDS = /(?:\/|\t| [a-z]{2}:| #).*/;

/** `house/ADSG` is a word with flags only if the file's name ends in `.dic`, or its first line counts its entries. */
function asHunspell(lines: readonly Line[], path: string): Row[] | undefined {
  const number = /^(\d+)\s*(?:#.*)?$/.exec(lines[0]?.text.trim() ?? '')?.[1];
  const entries = number ? lines.slice(1) : lines;
  // The number may be a year or a week. A count is seldom exact, so flags vouch for it too.
  const vouches = ({ text }: Line): boolean =>
    Number(number) === entries.length ? text.includes('/') : hasFlags(text);
  const hasCount = number !== undefined && entries.some(vouches);
  if (!hasCount && !/\.dic$/i.test(path)) return undefined;

  return entries.map((line) => {
    if (/^[\t/#]/.test(line.text)) return commentRow(line);
    return wordRow(line, unquoted(line.text.replace(FLAGS_AND_FIELDS, '')));
  });
}

/** A separator, or the space before the next number in `1. apple 2. house`. */
const BETWEEN_WORDS = /[,;\t|•·]|\s(?=\d+[.)])/;
/** Such as `Week 2: `. */
const CAPTION = /^[^:,;]*:\s/;

/** A file with only one line, comments aside, is a list of words: `apple, house, water`. */
function asOneLine(lines: readonly Line[], language: string): Row[] | undefined {
  const isText = ({ text }: Line): boolean => withoutMark(text) !== '';
  const line = lines.find(isText);
  if (!line || line !== lines.findLast(isText) || isEmptySheet(line.text, language)) return undefined;

  const { number } = line;
  const text = line.text.trimEnd();
  const [caption = ''] = CAPTION.exec(text) ?? [];
  // The brackets of a program's array, or the full stop of a sentence.
  const list = text
    .slice(caption.length)
    .trimStart()
    .replace(/^\[|[\].]$/g, '');
  const rows = wordsOnLine(list).map((part) => wordRow({ number, text: part }, textIn(withoutMark(part))));
  return caption ? [commentRow({ number, text: caption }), ...rows] : rows;
}

/** Where separators or a bullet set the words off, a space is inside a word. Otherwise spaces part them. */
function wordsOnLine(list: string): string[] {
  const cells = list.split(BETWEEN_WORDS).filter(unquoted);
  const isSetOff = cells.length !== 1 || withoutMark(list) !== list;
  const parts = isSetOff ? cells : cells.join().split(/\s+/).filter(unquoted);
  checkCount(parts);
  return parts;
}

/** Such as `word,count`, as a spreadsheet writes it: two or three labels, with no space after the separators. */
function isEmptySheet(text: string, language: string): boolean {
  const line = text.trim().slice(0, LONGEST_LOOK);
  const cells = line.split(BETWEEN_WORDS).map(unquoted).filter(Boolean);
  if (cells.length < 2 || cells.length > 3 || /[,;\t|] /.test(line)) return false;
  // Codes alone, as in `is,it,to`, are more likely words.
  return cells.every((cell) => isLabel(cell, language)) && !cells.every(isLanguageCode);
}
