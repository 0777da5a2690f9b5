import { entriesFor } from '../../dictionary/entries.ts';
import { makeList } from '../../dictionary/word-list.ts';
import { randomStream } from '../../worker/engine/random.ts';

/** The assignment's example. */
export const FIVE = ['belt', 'echo', 'hazy', 'heal', 'peel'];

export const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];

/** The letters of English text, commonest first. */
export const TEXT_ORDER = [...'etaoinshrdlcumwfgypbvkjxqz'];

/** Made-up words, all different, sorted, and the same every time. */
export function madeUpWords(count, length, seed = 1, letters = LETTERS) {
  const random = randomStream(seed, 0);
  const words = new Set();
  while (words.size < count) {
    words.add(Array.from({ length }, () => letters[Math.floor(random() * letters.length)]).join(''));
  }
  return [...words].sort();
}

/** The lists of a deployment that has only these words. */
export const listsOf = (words) => [makeList('english', 'en', words)];

/** What KV holds for these lists, as `{ key, value }` pairs. */
export async function kvEntriesFor(lists) {
  const { buckets, manifest } = await entriesFor(lists);
  return {
    buckets: [...buckets].map(([key, value]) => ({ key, value })),
    manifest: { key: 'v2:manifest', value: JSON.stringify(manifest) },
  };
}
