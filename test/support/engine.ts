import { makeList } from '../../dictionary/word-list.ts';
import { guess, newGame } from '../../worker/engine/game.ts';
import { WordSet } from '../../worker/engine/word-set.ts';

/** These words, in the order given. */
export const bucketOf = (words, language = 'en') => WordSet.of(words, makeList('', language, words).alphabet);

/** A `normal` game with no limit, unless the settings say otherwise. */
export const startOn = (bucket, { seed = 1, ...settings } = {}) =>
  newGame(bucket, { difficulty: 'normal', maxMisses: null, avoid: [], ...settings }, seed);

/** The game after these letters. */
export const afterGuesses = (game, letters) =>
  [...letters].reduce((now, letter) => guess(now, letter).game, game);
