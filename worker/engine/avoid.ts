import type { WordSet } from './word-set.ts';

/**
 * Which of the words asked for are in these buckets, oldest first and in their true spelling. If they are
 * all the `available` words, the oldest is let back in.
 */
export function wordsToAvoid(
  buckets: readonly WordSet[],
  asked: readonly string[],
  available: number,
): string[] {
  const known = asked.flatMap((text) => buckets.flatMap((bucket) => bucket.find(text) ?? []));
  // A word that was seen twice is as old as its last time.
  const distinct = known.filter((word, n) => known.lastIndexOf(word) === n);
  return distinct.length === available ? distinct.slice(1) : distinct;
}
