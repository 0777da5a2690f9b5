import fc from 'fast-check';
import { LETTERS } from '../support/words.ts';

export const SEEDED = { seed: 20261225, numRuns: 300 };

/** Few letters make for many ties. The sizes span several blocks, and the lengths both ways of counting. */
export const wordLists = fc
  .record({
    length: fc.constantFrom(1, 2, 3, 4, 5, 8, 16, 17, 30, 31),
    letters: fc.subarray(LETTERS, { minLength: 2 }),
  })
  .chain(({ length, letters }) =>
    fc.array(fc.string({ unit: fc.constantFrom(...letters), minLength: length, maxLength: length }), {
      minLength: 1,
      maxLength: 100,
      size: 'max',
    }),
  )
  .map((words) => [...new Set(words)].sort());

export const guessOrders = fc.shuffledSubarray(LETTERS, { minLength: 26 });
