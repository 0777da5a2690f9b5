import fc from 'fast-check';
import { expect, test } from 'vitest';
import { resign } from '../../worker/engine/game.ts';
import { afterGuesses, bucketOf, startOn } from '../support/engine.ts';
import { FIVE } from '../support/words.ts';
import { guessOrders, SEEDED, wordLists } from './arbitraries.ts';

/** A list, and some but not all of its words. */
const listsWithAvoid = wordLists.chain((list) =>
  fc.tuple(fc.constant(list), fc.shuffledSubarray(list, { maxLength: Math.min(50, list.length - 1) })),
);

test.each(['easy', 'normal'])('`%s` plays exactly as on the list without those words', (difficulty) => {
  fc.assert(
    fc.property(listsWithAvoid, guessOrders, fc.integer(), ([list, avoid], letters, seed) => {
      let game = startOn(bucketOf(list), { difficulty, seed, avoid });
      let without = startOn(bucketOf(list.filter((word) => !avoid.includes(word))), { difficulty, seed });
      for (const letter of letters) {
        [game, without] = [afterGuesses(game, letter), afterGuesses(without, letter)];
        expect(resign(game).state).toEqual({ ...resign(without).state, avoid });
        expect(game.words.spell()).toEqual(without.words.spell());
      }
    }),
    { ...SEEDED, numRuns: 150 },
  );
});

test('`hard` never ends on one of them', () => {
  fc.assert(
    fc.property(
      listsWithAvoid,
      guessOrders,
      fc.nat(26),
      fc.integer(),
      ([list, avoid], letters, turns, seed) => {
        const game = afterGuesses(
          startOn(bucketOf(list), { difficulty: 'hard', seed, avoid }),
          letters.slice(0, turns),
        );
        expect(avoid).not.toContain(resign(game).state.word);
      },
    ),
    SEEDED,
  );
});

test.each([
  ['ignores case, and what the list lacks', ['HEAL', 'hale', 'cat', '', 'b elt', 'Belt'], ['heal', 'belt']],
  ['counts a word at its last place', ['heal', 'belt', 'heal'], ['belt', 'heal']],
  ['lets the oldest back in if none is left', ['echo', 'quiz', ...FIVE], FIVE.slice(1)],
])('%s', (_name, avoid, leftOut) => {
  const { state, words } = startOn(bucketOf(FIVE), { avoid });
  expect(state.avoid).toEqual(leftOut);
  expect(words.spell()).toEqual(FIVE.filter((word) => !leftOut.includes(word)));
});
