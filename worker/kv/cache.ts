// Buckets never change, so all the objects of an isolate share them. Only loaded buckets are kept: a miss
// may heal at any moment, and a promise belongs to the request that made it.
import type { Alphabet } from '../engine/alphabet.ts';
import type { WordSet } from '../engine/word-set.ts';
import { MAX_WORDS } from './format.ts';

/** Least recently used first. */
const cache = new Map<string, WordSet>();

export function recall(key: string, alphabet: Alphabet): WordSet | undefined {
  const bucket = cache.get(nameOf(key, alphabet));
  return bucket && remember(key, bucket);
}

/** Holds no more words than one deploy may have, however many earlier lists still have games running. */
export function remember(key: string, bucket: WordSet): WordSet {
  const name = nameOf(key, bucket.alphabet);
  cache.delete(name);
  cache.set(name, bucket);

  let size = 0;
  for (const one of cache.values()) size += one.size;
  for (const [oldName, old] of cache) {
    if (size <= MAX_WORDS) break;
    cache.delete(oldName);
    size -= old.size;
  }
  return bucket;
}

/** Two lists can share a bucket, and play it with different alphabets. */
function nameOf(key: string, alphabet: Alphabet): string {
  return key + JSON.stringify(alphabet);
}
