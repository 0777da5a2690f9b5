import { largestFirst } from './families.ts';
import { ALPHABET, MISS } from './types.ts';
import type { Words } from './words.ts';

/** A guess at how the player guesses: the next letter, or nothing if no untried letter is in any word. */
export type ModelPlayer = (words: Words, tried: string) => string | undefined;

/** Tries the letter found in the most words, as a program would. */
const counter: ModelPlayer = (words, tried) => {
  let best: string | undefined;
  let most = 0;
  for (const letter of ALPHABET) {
    const count = tried.includes(letter) ? 0 : words.countWith(letter);
    if (count > most) [best, most] = [letter, count];
    if (most === words.size) break;
  }
  return best;
};

const COMMONEST_FIRST = [...'etaoinshrdlcumwfgypbvkjxqz'];

/** Tries the commonest letter of written English that could still be there, as a person would. */
const speller: ModelPlayer = (words, tried) =>
  COMMONEST_FIRST.find((letter) => !tried.includes(letter) && words.countWith(letter) > 0);

export const MODEL_PLAYERS = [counter, speller];

/** How many families the search follows at each turn, largest first. It follows a miss as well. */
const WIDTH = 3;

/**
 * The most misses found that can still be forced from a model player. Families do not overlap, and each
 * level tries a new letter, so the search visits a word at no more than 26 levels.
 */
export function forcedMisses(words: Words, tried: string, player: ModelPlayer): number {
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
