import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { DEFAULT_DICTIONARY, readWordFile } from '../../dictionary/read.ts';
import { Bucket } from '../../worker/engine/bucket.ts';
import { guess, newGame, resign, statusOf } from '../../worker/engine/game.ts';
import { cruelFamily } from '../../worker/engine/hard.ts';
import { forcedMisses, MODEL_PLAYERS } from '../../worker/engine/lookahead.ts';
import { missesOf } from '../../worker/engine/pattern.ts';
import { Words } from '../../worker/engine/words.ts';
import { matchUp } from '../support/players.ts';
import { FIVE, LETTERS, madeUpWords } from '../support/words.ts';
import { guessOrders, SEEDED, wordLists } from './arbitraries.ts';

const start = (list, difficulty, seed, maxMisses = null) =>
  newGame(Bucket.of(list), { difficulty, maxMisses }, seed);

afterEach(() => vi.restoreAllMocks());

describe('easy', () => {
  test('has one word from the start, whatever is guessed', () => {
    fc.assert(
      fc.property(wordLists, guessOrders, fc.integer(), (list, letters, seed) => {
        const game = start(list, 'easy', seed);
        expect(letters.reduce(guess, game).state.word).toBe(resign(game).state.word);
      }),
      SEEDED,
    );
  });

  test('draws it uniformly', () => {
    const drawn = Array.from({ length: 2000 }, (_, seed) => resign(start(FIVE, 'easy', seed)).state.word);
    for (const word of FIVE) expect(drawn.filter((one) => one === word).length / 2000).toBeCloseTo(0.2, 1);
  });
});

describe('hard', () => {
  const RHYMES = ['bill', 'fill', 'hill', 'kill', 'mill'];

  test.each(MODEL_PLAYERS)('counts the misses that a model player can be made to take', (player) => {
    expect(forcedMisses(Words.all(Bucket.of(RHYMES)), 'il', player)).toBe(4);
    expect(forcedMisses(Words.all(Bucket.of(['bill'])), '', player)).toBe(0);
  });

  test('prefers a smaller family that forces more misses', () => {
    // After "l", six anagrams remain, on which no sensible guess misses; or else five rhymes.
    const { words, state } = start([...RHYMES, 'laer', 'lare', 'lear', 'lera', 'lrae', 'lrea'], 'hard', 0);
    expect(cruelFamily(words, 'l', state, () => 0.5)).toEqual({ positions: 0b0011, size: 5 });
  });

  test('takes a miss that ends the game whenever there is one', () => {
    fc.assert(
      fc.property(
        wordLists,
        guessOrders,
        fc.integer(),
        fc.integer({ min: 1, max: 4 }),
        (list, letters, seed, limit) => {
          let game = start(list, 'hard', seed, limit);
          for (const letter of letters) {
            const isLastChance =
              statusOf(game.state) === 'playing' && missesOf(game.state.turns).length === limit - 1;
            const canMiss = game.words.spell().some((word) => !word.includes(letter));
            game = guess(game, letter);
            if (isLastChance && canMiss) expect(statusOf(game.state)).toBe('lost');
          }
        },
      ),
      SEEDED,
    );
  });

  test('does no more searching on a huge list than on a large one', () => {
    const { split } = Words.prototype;
    const wordsSearched = (count) => {
      const game = start(madeUpWords(count, 9), 'hard', 1);
      const spy = vi.spyOn(Words.prototype, 'split').mockClear().mockImplementation(split);
      guess(game, 'e');
      return spy.mock.contexts.slice(1).reduce((sum, words) => sum + words.size, 0);
    };
    expect(wordsSearched(100_000)).toBeLessThan(1.2 * wordsSearched(10_000));
  });

  test('varies with the seed alone', () => {
    const list = madeUpWords(300, 14);
    const ending = (seed) => LETTERS.reduce(guess, start(list, 'hard', seed)).state.word;
    expect(ending(5)).toBe(ending(5));
    expect(new Set([1, 2, 3, 4, 5, 6, 7, 8].map(ending)).size).toBeGreaterThan(1);
  });

  test('is crueller than `normal`, and harder to catch, on the default dictionary', async () => {
    const { words } = await readWordFile(DEFAULT_DICTIONARY);
    const normal = matchUp(words, 'normal', 'counting', 1);
    const hard = matchUp(words, 'hard', 'counting', 30);
    expect(hard.meanMisses).toBeGreaterThan(normal.meanMisses + 0.5);
    expect(hard.firstGuessHits).toBeGreaterThan(0.35);
    expect(hard.finalWords).toBeGreaterThan(9);
  });
});
