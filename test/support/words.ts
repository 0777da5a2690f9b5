import { buildWords } from '../../dictionary/buckets.ts';
import { makeList } from '../../dictionary/word-list.ts';
import { randomStream } from '../../worker/engine/random.ts';
import { bucketKey } from '../../worker/kv/format.ts';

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

/** What an earlier release loaded into KV for these lists, as `{ key, value }` pairs. */
export async function kvEntriesFor(wordLists) {
  const { lists, buckets } = await buildWords(wordLists);
  const entries = lists
    .flatMap((list) => list.buckets)
    .map((ref) => ({ key: bucketKey(ref), value: new TextDecoder().decode(buckets.get(ref.hash)) }));
  return { buckets: entries, manifest: { key: 'v2:manifest', value: JSON.stringify({ format: 2, lists }) } };
}
