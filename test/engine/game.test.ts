import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ENGLISH } from '../../worker/engine/alphabet.ts';
import { guess, resign, resume, statusOf } from '../../worker/engine/game.ts';
import { countMisses, incorrectOf, patternOf } from '../../worker/engine/pattern.ts';
import { DIFFICULTIES } from '../../worker/engine/types.ts';
import { afterGuesses, bucketOf, startOn } from '../support/engine.ts';
import { honestView } from '../support/honest.ts';
import { FIVE } from '../support/words.ts';
import { guessOrders, SEEDED, wordLists } from './arbitraries.ts';

const play = (letters, settings) => afterGuesses(startOn(bucketOf(FIVE), settings), letters);

test("follows the assignment's example to a win", () => {
  expect(play('e').words.spell()).toEqual(['belt', 'heal']);
  expect(play('el').words.spell()).toEqual(['heal']);
  expect([statusOf(play('elh').state), play('elh').state.word]).toEqual(['playing', null]);
  expect([statusOf(play('elha').state), play('elha').state.word]).toEqual(['won', 'heal']);
});

test('has no miss limit unless asked', () => {
  const { state } = play('elbcdfgijkmnopqrstuvwxyz');
  expect([statusOf(state), countMisses(state.turns)]).toEqual(['playing', 22]);
});

test('is lost exactly at the limit, and hits and repeats do not count', () => {
  expect(statusOf(play('xexx', { maxMisses: 2 }).state)).toBe('playing');
  expect(statusOf(play('xexq', { maxMisses: 2 }).state)).toBe('lost');
});

test('says what came of each guess', () => {
  const results = (game) => [...'eqlz'].map((letter) => guess(game, letter).result);
  expect(results(play('eq'))).toEqual(['repeat', 'repeat', 'hit', 'miss']);
  expect(results(resign(play('eq')))).toEqual(['repeat', 'repeat', 'over', 'over']);
});

test('a repeat, or any move after the end, changes nothing', () => {
  const game = play('e');
  const over = resign(game);
  expect(guess(game, 'e').game).toBe(game);
  expect(guess(over, 'a').game).toBe(over);
  expect(resign(over)).toBe(over);
});

test('a resigned game shows any of the remaining words', () => {
  const shown = Array.from({ length: 30 }, (_, seed) => resign(play('e', { seed })).state.word);
  expect(new Set(shown)).toEqual(new Set(['belt', 'heal']));
});

test('will not resume on words that do not fit', () => {
  expect(() => resume(bucketOf(['hazy']), play('e').state)).toThrow(RangeError);
});

describe.each(DIFFICULTIES)('%s', (difficulty) => {
  const games = fc.record({
    list: wordLists,
    letters: guessOrders,
    resignAfter: fc.integer({ min: 0, max: 40 }),
    maxMisses: fc.option(fc.integer({ min: 1, max: 25 }), { freq: 2 }),
    seed: fc.integer(),
  });

  test('every finished game reads as honest hangman on its final word', () => {
    const endings = new Set();
    fc.assert(
      fc.property(games, ({ list, letters, resignAfter, maxMisses, seed }) => {
        let game = startOn(bucketOf(list), { difficulty, maxMisses, seed });
        const seen = [];
        for (const letter of letters.slice(0, resignAfter)) {
          if (game.state.word !== null) break;
          game = afterGuesses(game, letter);
          const { length, turns } = game.state;
          seen.push({ pattern: patternOf(length, turns), incorrect: incorrectOf(ENGLISH, turns) });
        }
        endings.add(statusOf(game.state));

        const { word } = resign(game).state;
        const honest = seen.map((_, turn) => honestView(word, letters.slice(0, turn + 1)));
        expect(list).toContain(word);
        expect(seen).toEqual(honest);
        const ends = honest.map(
          ({ pattern, incorrect }) => pattern === word || incorrect.length === maxMisses,
        );
        expect(ends.indexOf(true)).toBe(game.state.word === null ? -1 : seen.length - 1);
      }),
      SEEDED,
    );
    expect(endings).toEqual(new Set(['won', 'lost', 'playing']));
  });

  test('a resumed game goes on as it would have', () => {
    fc.assert(
      fc.property(games, ({ list, letters, resignAfter, maxMisses, seed }) => {
        const bucket = bucketOf(list);
        const start = startOn(bucket, { difficulty, maxMisses, seed, avoid: list.slice(0, 3) });
        const guesses = letters.slice(0, resignAfter);
        const warm = afterGuesses(start, guesses);
        const cold = guesses.reduce(
          (game, letter) => afterGuesses(resume(bucket, game.state), letter),
          start,
        );
        expect(resign(resume(bucket, cold.state)).state).toEqual(resign(warm).state);
      }),
      SEEDED,
    );
  });
});
