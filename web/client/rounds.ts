// The page and the console repeat no word until they have shown them all. One pass through the words is a round.
import { MAX_AVOIDED } from '../../worker/engine/types.ts';

/**
 * A new game's `avoid`: the words seen in this round.
 *
 * When no other word is left, the server plays the first word in `avoid`. So a random one is moved to the front.
 * It is never the oldest, or each round would repeat the last. It is never the newest, which was just played.
 */
export function avoidAfter(seen: readonly string[], length: number | undefined): string[] {
  const middle = seen.filter((word) => !length || word.length === length).slice(1, -1);
  const opener = middle[Math.floor(Math.random() * middle.length)];
  return opener ? [opener, ...seen.filter((word) => word !== opener)] : [...seen];
}

/** A word that comes back begins a new round: of the length that was asked for, or else of the whole list. */
export function seenAfter(seen: readonly string[], word: string, length: number | undefined): string[] {
  const ofOtherLengths = length ? seen.filter((other) => other.length !== length) : [];
  const kept = seen.includes(word) ? ofOtherLengths : seen;
  return [...kept, word].slice(-MAX_AVOIDED);
}
