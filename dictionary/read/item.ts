// What every stage passes on to the next.
import { quoted } from '../../worker/contract/text.ts';

/** A line of a word file, or a part of one. */
export interface Line {
  /** Counted from 1. The strings of a JSON array have none. */
  number?: number;
  text: string;
}

/** What a line offers as a word. */
export interface Item {
  line: Line;
  word: string;
  /** Why it is not played, in words that follow "Skipped 2 lines". */
  skipped?: string;
}

export const HEADING = 'with a title, header, total or comment';

export const isLetters = (text: string): boolean => /^[\p{L}\p{M}]+$/u.test(text);
export const isCapitalised = (text: string): boolean => /^\p{Lu}\p{M}*\p{Ll}/u.test(text);

/** Such as `"x-ray" (line 3)`, for a message. */
export function cite({ line: { number, text } }: Item): string {
  return number === undefined ? quoted(text) : `${quoted(text)} (line ${number})`;
}
