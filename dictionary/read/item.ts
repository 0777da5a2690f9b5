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
  /** The table's cell, if the word is only a part of it. */
  cell?: string;
}

/** What the file's name and the command say about how to read it. */
export interface Wanted {
  language: string;
  /** False if the list is English only for want of a code in its name. */
  isLanguageNamed?: boolean;
  /** The column to play, counted from 1. */
  column?: number;
  /** The words are for the Worker's bundle, and no flag can say how to read them. */
  isBuilt?: boolean;
}

/** No pattern looks at more of a text than this. That is far too long for a word, and keeps them all quick. */
export const LONGEST_LOOK = 200;

export const HEADING = 'with a title, header, total or comment';

export const isLetters = (text: string): boolean => /^[\p{L}\p{M}]+$/u.test(text);
/** `Animals`, but not `ANIMALS`, since a whole list may be in capitals. */
export const isCapitalised = (text: string): boolean => /^\p{Lu}\p{M}*\p{Ll}/u.test(text);
export const startsWithCapital = (text: string): boolean => /^\P{L}*\p{Lu}/u.test(text);

/** Such as `"x-ray" (line 3)`, for a message. */
export function cite({ line: { number, text } }: Item): string {
  return number === undefined ? quoted(text) : `${quoted(text)} (line ${number})`;
}

/** Unlike `filter`, it makes no array, which for a million lines is tens of megabytes. */
export function countOf<T>(all: readonly T[], test: (one: T) => boolean): number {
  return all.reduce((count, one) => count + Number(test(one)), 0);
}
