import fc from 'fast-check';
import { LETTERS, madeUpWords } from '../support/words.ts';

export const SEEDED = { seed: 20261225, numRuns: 300 };

/** Few letters make for many ties. The sizes span several blocks, and the lengths both ways of counting. */
export const wordLists = fc
  .record({
    length: fc.constantFrom(1, 2, 3, 4, 5, 8, 16, 17, 30, 31),
    letters: fc.subarray(LETTERS, { minLength: 2 }),
    count: fc.integer({ min: 1, max: 100 }),
    seed: fc.integer(),
  })
  .map(({ length, letters, count, seed }) =>
    madeUpWords(Math.min(count, letters.length ** length), length, seed, letters),
  );

export const guessOrders = fc.shuffledSubarray(LETTERS, { minLength: 26 });
