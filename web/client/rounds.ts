// The page and the console play a list in rounds. A round lasts until every word has been seen.
import { MAX_AVOIDED } from '../../worker/engine/types.ts';

/**
 * The words of this round, as a new game's `avoid`. If they are all the words that there are, the server lets the
 * first of them back in, and that word opens the next round. So a word from the middle is put first: with the
 * oldest, every round would have the same order, and with the newest, a word would come twice running.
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
