// The assignment's rule: split the words into families, and keep the largest.
// A family is the words that hold the guessed letter at the same positions. Positions are a binary number:
// `e` stands in `heal` and `belt` at 0b0100, and in `hazy` at 0, which is a miss.

import { countBits } from './bits.ts';
import type { Family } from './types.ts';
import type { WordSet } from './word-set.ts';

export function largestFamily(words: WordSet, letter: string): Family {
  return words.split(letter).reduce((best, family) => (largestFirst(family, best) < 0 ? family : best));
}

/**
 * Orders families by size. A tie goes to the one that reveals the fewest letters, so a miss wins it; then
 * to the pattern that sorts first with a blank before any letter, which is the smaller binary number.
 */
export function largestFirst(a: Family, b: Family): number {
  return b.size - a.size || countBits(a.positions) - countBits(b.positions) || a.positions - b.positions;
}
