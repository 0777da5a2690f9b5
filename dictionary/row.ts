import { isLetters, type Line, unquoted } from './lines.ts';

/** How a line is laid out, whatever the rest of the file is like. */
export interface Row {
  line: Line;
  /** Whether it starts with a bullet, or with a number such as `1.`. */
  isMarked: boolean;
  /** In turn: `apple`, `apple 12`, `apple,12`, `dog,perro` and `# Week 2`. */
  layout: 'alone' | 'spaced' | 'cells' | 'several' | 'comment';
  /** What is left without the mark, quotes and numbers. It may be no word. */
  word: string;
}

const BULLET = /[•◦‣⁃∙·▪▫■□●○◆❖➢➤►→✓✔☐\uf000-\uf0ff]|[-–—*+](?![-*])(?: \[[ xX]\])?|o\t/u;
const NUMBERING = /\(?\d+(?:\.\d+)* ?(?:\.?\)|\.-?|[-–:]\s)|\(?(?:\p{L}|[ivx]+)[.)]\s/u;
const BARE_NUMBER = /\d+ +(?=[\p{L}\p{M}]+\s*$)/u;
const MARKS = [BULLET, NUMBERING, BARE_NUMBER].map(({ source }) => source).join('|');
export const MARK = new RegExp(`^\\s*(?:${MARKS})(?=\\s*[^\\s\\d])`, 'u');

const COMMENT = /^\s*(?:"?#|\/\/|<!--|```|"?sep=.|[-=_*~|:][-=_*~|:\s]{2,}$)/;
const COMMENT_AT_END = /\s(?:#|\/\/)\s.*/;
export const BETWEEN_CELLS = /[,;\t|]/;
/** Such as `dog - perro`, `dog: perro` and `dog/perro`. */
const PAIR = /\S(?: [-–—=] |: |[=/])\S/;

/** What a spreadsheet or a program writes in place of a number. */
const NO_NUMBER = /^(?:[Nn]\/[Aa]|NA|NaN|-?Infinity|NULL|#[A-Z].*)$/;

/** Whether it has a letter, other than the e of `1e-5`. */
const isText = (text: string): boolean => /\p{L}/u.test(text.replace(/\de[-+]?\d/i, ''));

export function rowOf(line: Line): Row {
  if (isLetters(line.text)) return { line, isMarked: false, layout: 'alone', word: line.text };
  if (COMMENT.test(line.text)) return { line, isMarked: false, layout: 'comment', word: '' };
  const rest = line.text.replace(MARK, '');
  return { line, isMarked: rest !== line.text, ...layoutOf(rest.replace(COMMENT_AT_END, '')) };
}

function layoutOf(text: string): Pick<Row, 'layout' | 'word'> {
  const cells = text.split(BETWEEN_CELLS).map(unquoted).filter(Boolean);
  const [cell = '', ...others] = cells.filter(isText);
  if (others.some((other) => !NO_NUMBER.test(other))) return { layout: 'several', word: '' };

  if (/\d/.test(cell)) {
    const [word = '', secondWord] = cell.split(/[\s:=]+/).filter(isText);
    if (!secondWord && !/\d/.test(word)) return { layout: 'spaced', word: unquoted(word) };
  }
  if (PAIR.test(cell)) return { layout: 'several', word: '' };
  return { layout: cells.length > 1 ? 'cells' : 'alone', word: cell };
}
