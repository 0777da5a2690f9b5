import { byLength } from '../../dictionary/buckets.ts';
import { makeList } from '../../dictionary/word-list.ts';
import { accept } from '../../worker/contract/problems.ts';
import { guess, newGame } from '../../worker/engine/game.ts';
import { WordSet } from '../../worker/engine/word-set.ts';
import { drawBucket } from '../../worker/kv/draw.ts';

/** These words, in the order given. */
export const bucketOf = (words, language = 'en') => WordSet.of(words, makeList('', language, words).alphabet);

/** One bucket for each length, shortest first. */
export const bucketsOf = (words) => [...byLength(words).values()].map((group) => bucketOf(group));

/** The bucket that the Worker would draw for a new game. */
export async function drawFrom(buckets, { difficulty, avoid = [] }, random) {
  return (await drawBucket(buckets, { difficulty, avoid }, accept, random)).value;
}

/** A `normal` game with no limit, unless the settings say otherwise. */
export const startOn = (bucket, { seed = 1, ...settings } = {}) =>
  newGame(bucket, { difficulty: 'normal', maxMisses: null, avoid: [], ...settings }, seed);

/** The game after these letters. */
export const afterGuesses = (game, letters) =>
  [...letters].reduce((now, letter) => guess(now, letter).game, game);
