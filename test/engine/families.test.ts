import fc from 'fast-check';
import { expect, test } from 'vitest';
import { largestFamily, largestFirst } from '../../worker/engine/families.ts';
import { patternOf } from '../../worker/engine/pattern.ts';
import { afterGuesses, bucketOf, startOn } from '../support/engine.ts';
import { plainGame, plainGuess } from '../support/plain-engine.ts';
import { FIVE } from '../support/words.ts';
import { guessOrders, SEEDED, wordLists } from './arbitraries.ts';

const patternFor = ({ positions }) => patternOf(4, [{ letter: 'e', positions }]);

test.each([
  ['the assignment', FIVE, '_e__', 2],
  ['a tie goes to fewer letters', ['deer', 'echo'], 'e___', 1],
  ['then to the blank first', ['else', 'peel'], '_ee_', 1],
  ['a miss wins a tie', ['echo', 'hazy'], '____', 1],
  ['a miss wins with under half', ['echo', 'hazy', 'heal', 'lazy', 'peel'], '____', 2],
  ['size beats the tie rule', ['deer', 'hazy', 'peel'], '_ee_', 2],
])('guessing e: %s', (_name, list, pattern, size) => {
  const family = largestFamily(bucketOf(list), 'e');
  expect([patternFor(family), family.size]).toEqual([pattern, size]);
});

test("orders the assignment's four families", () => {
  const families = bucketOf(FIVE).split('e').sort(largestFirst);
  expect(families.map(patternFor)).toEqual(['_e__', '____', 'e___', '_ee_']);
});

test('`normal` plays every game as the plain version does', () => {
  fc.assert(
    fc.property(wordLists, guessOrders, fc.integer(), (list, letters, seed) => {
      let game = startOn(bucketOf(list), { seed });
      let plain = plainGame(list);
      for (const letter of letters) {
        game = afterGuesses(game, letter);
        plain = plainGuess(plain, letter);
        expect({
          pattern: patternOf(game.state.length, game.state.turns),
          words: game.words.spell(),
        }).toEqual(plain);
      }
      expect(game.state.word).toBe(plain.pattern);
    }),
    SEEDED,
  );
});
