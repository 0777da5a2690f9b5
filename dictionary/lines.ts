/** A line of a word file, or a part of one. */
export interface Line {
  /** Counted from 1. The strings of a JSON array have none. */
  number?: number;
  text: string;
}

export type Reason =
  | 'heading'
  | 'several words'
  | 'unlike the rest'
  | 'joined'
  | 'not letters'
  | 'garbled'
  | 'too long'
  | 'other script';

/** What a line offers as a word, or why it offers none. */
export type Item = { line: Line; word: string } | { line: Line; reason: Reason };

const LINE_END = /\r{0,2}\n|[\r\v\f\x85\u2028\u2029]/;
const BLANK = /^[\s,;"|]*$/;
/** Zero-width spaces, soft hyphens and the like. A byte-order mark stays, as white space between joined files. */
const INVISIBLE = /[^\P{Cf}\ufeff]|\p{Variation_Selector}/gu;
const LIGATURE_OR_WIDE = /[ĳĲ\ufb00-\ufb06\uff01-\uff5e]/g;
const QUOTED = /^(?:["“”„«»].*["“”«»]|['‘’‚].*['‘’])$/;

/** Undoes what a word processor or a PDF does to plain text. */
export function tidy(text: string): string {
  return text.replace(INVISIBLE, '').replace(LIGATURE_OR_WIDE, (one) => one.normalize('NFKC'));
}

/** The lines that are not blank, or a spreadsheet's row of empty cells. */
export function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  text.split(LINE_END).forEach((line, at) => {
    if (!BLANK.test(line)) lines.push({ number: at + 1, text: line });
  });
  return lines;
}

/** Text without the spaces and the pair of quotes around it. */
export function unquoted(text: string): string {
  const trimmed = text.trim();
  return QUOTED.test(trimmed) ? trimmed.slice(1, -1).trim() : trimmed;
}

export const isLetters = (text: string): boolean => /^[\p{L}\p{M}]+$/u.test(text);
export const isCapitalised = (text: string): boolean => /^\p{Lu}\p{M}*\p{Ll}/u.test(text);

/** Such as `"x-ray" (line 3)`, for a message. */
export function cite({ number, text }: Line): string {
  const trimmed = text.trim();
  const quote = `"${trimmed.length > 40 ? `${trimmed.slice(0, 40)}...` : trimmed}"`;
  return number === undefined ? quote : `${quote} (line ${number})`;
}
