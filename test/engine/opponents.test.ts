import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { chooseWords } from '../../dictionary/default/generate.ts';
import { guess, resign, statusOf } from '../../worker/engine/game.ts';
import { cruelFamily, forcedMisses, modelPlayers } from '../../worker/engine/hard.ts';
import { countMisses } from '../../worker/engine/pattern.ts';
import { WordSet } from '../../worker/engine/word-set.ts';
import { afterGuesses, bucketOf, startOn } from '../support/engine.ts';
import { playSittings, tellsIn } from '../support/person.ts';
import { plainGame, plainSplit } from '../support/plain-engine.ts';
import { matchUp, missesAtAnyLength } from '../support/players.ts';
import { FIVE, LETTERS, madeUpWords } from '../support/words.ts';
import { guessOrders, SEEDED, wordLists } from './arbitraries.ts';

const start = (list, difficulty, seed, maxMisses = null) =>
  startOn(bucketOf(list), { difficulty, maxMisses, seed });

afterEach(() => vi.restoreAllMocks());

describe('easy', () => {
  test('has one word from the start, whatever is guessed', () => {
    fc.assert(
      fc.property(wordLists, guessOrders, fc.integer(), (list, letters, seed) => {
        const game = start(list, 'easy', seed);
        expect(afterGuesses(game, letters).state.word).toBe(resign(game).state.word);
      }),
      SEEDED,
    );
  });

  test('draws it uniformly', () => {
    const bucket = bucketOf(FIVE);
    const drawn = Array.from(
      { length: 2000 },
      (_, seed) => resign(startOn(bucket, { difficulty: 'easy', seed })).state.word,
    );
    for (const word of FIVE) expect(drawn.filter((one) => one === word).length / 2000).toBeCloseTo(0.2, 1);
  });
});

describe('hard', () => {
  const RHYMES = ['bill', 'fill', 'hill', 'kill', 'mill'];

  test.each(modelPlayers(bucketOf(RHYMES)))(
    'counts the misses that a model player can be made to take',
    (player) => {
      expect(forcedMisses(bucketOf(RHYMES), 'il', player)).toBe(4);
      expect(forcedMisses(bucketOf(['bill']), '', player)).toBe(0);
    },
  );

  test('takes its order of letters from the words, in any alphabet', () => {
    const bucket = bucketOf(['ёж', 'уж', 'ус', 'жы'], 'ru');
    const [, speller] = modelPlayers(bucket);
    expect(['', 'ж', 'жу'].map((tried) => speller(bucket, tried))).toEqual(['ж', 'у', 'е']);
  });

  test('prefers a smaller family that forces more misses', () => {
    // After "l", six anagrams remain, on which no sensible guess misses; or else five rhymes.
    const game = start([...RHYMES, 'laer', 'lare', 'lear', 'lera', 'lrae', 'lrea'], 'hard', 0);
    expect(cruelFamily(game, 'l', () => 0.5)).toEqual({ positions: 0b0011, size: 5 });
  });

  test('until its first hit, each of its first three answers misses as often as an honest one would', () => {
    const GAMES = 400;
    const lists = fc
      .record({
        count: fc.integer({ min: 2, max: 30 }),
        length: fc.integer({ min: 2, max: 4 }),
        seed: fc.integer(),
      })
      .map(({ count, length, seed }) => madeUpWords(count, length, seed, [...'abcdefgh']));
    const openings = fc.shuffledSubarray([...'abcdefgh'], { minLength: 3, maxLength: 3 });
    const property = fc.property(lists, openings, fc.nat(), (list, letters, firstSeed) => {
      const bucket = bucketOf(list);
      let games = Array.from({ length: GAMES }, (_, n) =>
        startOn(bucket, { difficulty: 'hard', seed: firstSeed + n }),
      );
      let { words, pattern } = plainGame(list);
      for (const letter of letters) {
        const lacking = plainSplit(words, letter, pattern).get(pattern) ?? [];
        const share = lacking.length / (words.length || 1);
        const missed = games.map((game) => guess(game, letter)).filter(({ result }) => result === 'miss');
        const deviation = Math.sqrt(games.length * share * (1 - share));
        expect(Math.abs(missed.length - games.length * share)).toBeLessThanOrEqual(3.5 * deviation);
        [words, games] = [lacking, missed.map(({ game }) => game)];
      }
    });
    fc.assert(property, { ...SEEDED, numRuns: 25 });
  });

  test.each([
    ['a hit', 'l'],
    ['three misses', 'xyz'],
  ])('after %s, it misses more often than an honest opponent would', (_name, opening) => {
    const isMiss = (seed) =>
      guess(afterGuesses(start(['bill', 'fill'], 'hard', seed), opening), 'b').result === 'miss';
    expect(Array.from({ length: 100 }, (_, seed) => seed).filter(isMiss).length).toBeGreaterThan(90);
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
              statusOf(game.state) === 'playing' && countMisses(game.state.turns) === limit - 1;
            const canMiss = game.words.spell().some((word) => !word.includes(letter));
            game = afterGuesses(game, letter);
            if (isLastChance && canMiss) expect(statusOf(game.state)).toBe('lost');
          }
        },
      ),
      SEEDED,
    );
  });

  test('does no more searching on a huge list than on a large one', () => {
    const { split } = WordSet.prototype;
    const wordsSearched = (count) => {
      const game = start(madeUpWords(count, 9), 'hard', 1);
      const spy = vi.spyOn(WordSet.prototype, 'split').mockClear().mockImplementation(split);
      // So high a number draws a hit, which takes a search.
      cruelFamily(game, 'e', () => 0.99);
      return spy.mock.contexts.slice(1).reduce((sum, words) => sum + words.size, 0);
    };
    expect(wordsSearched(100_000)).toBeLessThan(1.2 * wordsSearched(10_000));
  });

  test('varies with the seed alone', () => {
    const list = madeUpWords(300, 14);
    const ending = (seed) => afterGuesses(start(list, 'hard', seed), LETTERS).state.word;
    expect(ending(5)).toBe(ending(5));
    expect(new Set([1, 2, 3, 4, 5, 6, 7, 8].map(ending)).size).toBeGreaterThan(1);
  });

  // `npm run bench:opponents` has every player, and more games.
  describe('on the default list', () => {
    const { words } = chooseWords();

    test('costs the counting player over a miss more than `normal` does', async () => {
      const against = async (difficulty) =>
        (await missesAtAnyLength(words, { difficulty }, 'counting', 60)).meanMisses;
      expect(await against('hard')).toBeGreaterThan((await against('normal')) + 1);
    });

    test('at a set length, often lets the first guess hit, and ends on many words', () => {
      const sixes = words.filter(({ length }) => length === 6);
      const { firstGuessHits, finalWords } = matchUp(sixes, 'hard', 'counting', 30);
      expect(firstGuessHits).toBeGreaterThan(0.3);
      expect(finalWords).toBeGreaterThan(8);
    });

    test('opens as honest hangman does at those lengths, and costs a person more than `normal`', async () => {
      const tells = async (settings) => tellsIn(await playSittings(words, settings, 25));
      const honest = await tells({ difficulty: 'easy', lengthsOf: 'hard' });
      const [normal, hard] = [await tells({ difficulty: 'normal' }), await tells({ difficulty: 'hard' })];
      expect([honest, normal, hard].map((one) => one.sittingsWithARepeat)).toEqual([0, 0, 0]);
      expect(Math.abs(hard.firstGuessHits - honest.firstGuessHits)).toBeLessThan(0.1);
      expect(Math.abs(hard.firstThreeMiss - honest.firstThreeMiss)).toBeLessThan(0.07);
      expect(hard.wordsWithOneEnding).toBeLessThan(1.7);
      expect(normal.wordsWithOneEnding).toBeLessThan(2.5);
      expect(hard.meanMisses).toBeGreaterThan(normal.meanMisses + 1);
    });
  });
});
