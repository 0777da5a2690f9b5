// What a text or a row looks like, by itself.
import type { Row } from './types.ts';

/** No pattern looks at more of a text than this. That is far too long for a word, and keeps them all quick. */
export const LONGEST_LOOK = 200;

export const isLetters = (text: string): boolean => /^[\p{L}\p{M}]+$/u.test(text);
/** One word and no more, as most lines and cells are. Those need none of the slower patterns. */
export const isBare = (text: string): boolean => text.length < LONGEST_LOOK && isLetters(text);
/** `Animals`, but not `ANIMALS`, since a whole list may be in capitals. */
export const isCapitalised = (text: string): boolean => /^\p{Lu}\p{M}*\p{Ll}/u.test(text);
export const startsWithCapital = (text: string): boolean => /^\P{L}*\p{Lu}/u.test(text);
export const isWordThenNumber = (text: string): boolean => /^[\p{L}\p{M}]{2,}\p{Zs}\d/u.test(text);
const isEnding = (text: string): boolean => /^¨?[-–]¨?\p{Ll}{1,3}$/u.test(text);
/** A curled apostrophe or a hard space does not count. */
export const isBeyondAscii = (text: string): boolean => /[^\p{ASCII}\p{P}\p{Z}]/u.test(text);
/** `house/ADSG`, as in a Hunspell dictionary. What follows the slash is no word, unlike that in `dog/Hund`. */
export const hasFlags = (text: string): boolean => /\p{Ll}\/\p{Lu}(?!\p{M}*\p{Ll})/u.test(text);

export const cellIn = (row: Row | undefined, column: number): string => row?.cells[column - 1] ?? '';
export const lastColumnOf = ({ cells }: Row): number => cells.findLastIndex(Boolean) + 1;
export const hasSeveralWords = ({ layout }: Row): boolean => layout === 'several words';
/** A noun and the ending of its plural, as in `der Tisch, -e` and `das Haus, ¨-er`. */
export const isWithPlural = ({ cells }: Row): boolean => cells.length > 1 && cells.slice(1).every(isEnding);
export const hasCapitals = ({ cells }: Row): boolean => cells.filter(Boolean).every(startsWithCapital);

/** Unlike `filter`, it makes no array, which for a million lines is tens of megabytes. */
export function countOf<T>(all: readonly T[], test: (one: T) => boolean): number {
  return all.reduce((count, one) => count + Number(test(one)), 0);
}
