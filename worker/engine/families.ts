// The assignment's rule: split the words into families, and keep the largest.
import { countBits } from './bits.ts';
import { type Family, MISS } from './types.ts';
import type { Words } from './words.ts';

export function largestFamily(words: Words, letter: string): Family {
  // Most answers are misses, and when no hit can beat the miss, the words need not be split.
  // The ceiling alone would decide it, but the first test is free and often enough.
  const misses = words.size - words.countWith(letter);
  if (2 * misses >= words.size || misses >= words.hitCeiling(letter)) {
    return { positions: MISS, size: misses };
  }

  return words.split(letter).reduce((best, family) => (largestFirst(family, best) < 0 ? family : best));
}

/**
 * Orders families by size. A tie goes to the one that reveals the fewest letters, so a miss wins it; then
 * to the pattern that sorts first with a blank before any letter, which is the smaller binary number.
 */
export function largestFirst(a: Family, b: Family): number {
  return b.size - a.size || countBits(a.positions) - countBits(b.positions) || a.positions - b.positions;
}
