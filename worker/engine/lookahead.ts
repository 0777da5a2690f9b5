import { largestFirst } from './families.ts';
import { MISS } from './types.ts';
import type { WordSet } from './word-set.ts';

/** A guess at how the player guesses: the next letter, or nothing if no untried letter is in any word. */
export type ModelPlayer = (words: WordSet, tried: string) => string | undefined;

/** Tries the letter found in the most words, as a program would. */
const counter: ModelPlayer = (words, tried) => {
  let best: string | undefined;
  let most = 0;
  for (const letter of words.alphabet.keys) {
    const count = tried.includes(letter) ? 0 : words.countWith(letter);
    if (count > most) [best, most] = [letter, count];
    if (most === words.size) break;
  }
  return best;
};

/** Goes down the bucket's letters, commonest first, past those that cannot be there, as a person might. */
function speller(bucket: WordSet): ModelPlayer {
  const commonestFirst = [...bucket.alphabet.keys]
    .map((letter) => ({ letter, count: bucket.countWith(letter) }))
    .sort((a, b) => b.count - a.count)
    .map(({ letter }) => letter);
  return (words, tried) =>
    commonestFirst.find((letter) => !tried.includes(letter) && words.countWith(letter) > 0);
}

export function modelPlayers(bucket: WordSet): ModelPlayer[] {
  return [counter, speller(bucket)];
}

/** How many families the search follows at each turn, largest first. It follows a miss as well. */
const WIDTH = 3;

/**
 * The most misses found that can still be forced from a model player. Families do not overlap, and each
 * level tries a new letter, so the search visits a word at no more levels than there are keys.
 */
export function forcedMisses(words: WordSet, tried: string, player: ModelPlayer): number {
  const letter = words.size > 1 ? player(words, tried) : undefined;
  if (letter === undefined) return 0;

  let most = 0;
  for (const [rank, { positions, size }] of words.split(letter).sort(largestFirst).entries()) {
    const cost = positions === MISS ? 1 : 0;
    // Every later miss rules out a word, so a family can force at most one fewer than its size.
    if ((rank >= WIDTH && positions !== MISS) || cost + size - 1 <= most) continue;
    most = Math.max(most, cost + forcedMisses(words.keep(letter, positions), tried + letter, player));
  }
  return most;
}
