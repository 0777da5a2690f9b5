// What stands around a word and is no part of it: comments, bullets, numbering, quotes and invisible characters.
import { isBare, LONGEST_LOOK } from './looks.ts';

/** Also the comments of other formats, Excel's `sep=;`, and a line that underlines a title. */
const COMMENT = /^\s*(?:"?#|\/\/|<!--|```|"?sep=.|[-=_*~|:][-=_*~|:\s]{2,}$)/;
/** `#,English,Spanish` is a header, whose first column holds numbers. */
const NUMBER_COLUMN = /^"?#"?([,;\t])[^,;\t]+\1[^,;\t]/;
const COMMENT_AT_END = /\s(?:#|\/\/)\s[^"]*$/;

/** Word's own bullets are in the private range at the end. */
const BULLET = /[•◦‣⁃∙·▪▫■□●○◆❖➢➤►→✓✔☐★☆†‡\uf000-\uf0ff]/u;
/** `- `, Markdown's `- [x] `, and the letter o that Word uses at the second level. */
const DASH = /[-–—*+](?![-*])(?: \[[ xX]\])?|o\t/;
/** `1.`, `(2)`, `3.1)` and `4 - `. */
const NUMBER = /\(?\d+(?:\.\d+)* ?(?:\.?\)|\.-?|[-–:]\s)/;
/** `a) ` and `iv. `. */
const LETTER = /\(?(?:\p{L}|[ivx]+)[.)]\s/u;
/** The 1 of `1 apple`. */
const BARE_NUMBER = /\d+ +(?=[\p{L}\p{M}]+\s*$)/u;
const MARKS = [BULLET, DASH, NUMBER, LETTER, BARE_NUMBER].map(({ source }) => source).join('|');
const MARK = new RegExp(`^\\s*(?:${MARKS})\\s*(?=[^\\s\\d])`, 'u');

/** Such as the star on a hard word, or a separator that the rest of the file does not use. */
const MARK_AFTER = new RegExp(`(?:${BULLET.source}|\\s[\\p{S}\\p{Pd}*]+|(?<!\\*)\\*\\*?|[,;]+)$`, 'u');
const QUOTED = /^(?:["“”„«»].*["“”«»]|['‘’‚].*['‘’])$/;

/** Zero-width spaces, soft hyphens and the like. A byte-order mark stays, as white space between joined files. */
const INVISIBLE = /[^\P{Cf}\ufeff]|\p{Variation_Selector}|\cZ/gu;
const LIGATURE_OR_WIDE = /[ĳĲ\ufb00-\ufb06\uff01-\uff5e]/g;

/** Undoes what a word processor or a PDF does to plain text. */
export function tidy(text: string): string {
  return text.replace(INVISIBLE, '').replace(LIGATURE_OR_WIDE, (one) => one.normalize('NFKC'));
}

export function hasMark(line: string): boolean {
  return MARK.test(line.slice(0, LONGEST_LOOK));
}

/** A line without its bullet or number, and without any comment. It is empty if the whole line is a comment. */
export function withoutMark(line: string): string {
  if (isBare(line)) return line;
  const start = line.slice(0, LONGEST_LOOK);
  if (COMMENT.test(start) && !NUMBER_COLUMN.test(start)) return '';
  return start.replace(MARK, '').replace(COMMENT_AT_END, '') + line.slice(LONGEST_LOOK);
}

/** A cell without the quotes around it, or a mark after it. */
export function textIn(cell: string): string {
  return isBare(cell) ? cell : unquoted(unquoted(cell).replace(MARK_AFTER, ''));
}

/** Text without the spaces and the pair of quotes around it. */
export function unquoted(text: string): string {
  const trimmed = text.trim().slice(0, LONGEST_LOOK);
  return QUOTED.test(trimmed) ? trimmed.slice(1, -1).trim() : trimmed;
}
