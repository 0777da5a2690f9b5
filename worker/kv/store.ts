// Reads a bucket: from the isolate's cache, or else from KV, or else from the Worker's own copy.
import { accept, type Outcome, refuse } from '../contract/problems.ts';
import type { Alphabet } from '../engine/alphabet.ts';
import { WordSet } from '../engine/word-set.ts';
import { logFault } from '../log.ts';
import { builtCopy, fallBackOnBuilt } from './built.ts';
import { recall, remember } from './cache.ts';
import { type BucketRef, bucketKey, hashOf } from './format.ts';

/** Only a game's object calls this. Indexing a bucket can take more CPU than a free Worker has. */
export async function readBucket(
  kv: KVNamespace,
  ref: BucketRef,
  alphabet: Alphabet,
): Promise<Outcome<WordSet>> {
  const key = bucketKey(ref);
  const cached = recall(key, alphabet);
  if (cached) return accept(cached);

  const utf8 = await goodCopyOf(kv, ref);
  if (!utf8) return refuse('words_unavailable');
  // Another request may have loaded it during that wait.
  return accept(recall(key, alphabet) ?? remember(key, WordSet.parse(utf8, alphabet)));
}

async function goodCopyOf(kv: KVNamespace, ref: BucketRef): Promise<Uint8Array | undefined> {
  const key = bucketKey(ref);
  let stored: ArrayBuffer | null;
  try {
    stored = await kv.get(key, 'arrayBuffer');
  } catch (error) {
    const built = await fallBackOnBuilt(ref);
    if (!built) throw error;
    logFault('words_not_read', { key, error: String(error) });
    return built;
  }

  if (stored) {
    const utf8 = new Uint8Array(stored);
    // The isolate holds the Worker's copy in any case, so to keep the same bytes twice would waste up to 16 MB.
    if ((await hashOf(utf8)) === ref.hash) return (await builtCopy(ref)) ?? utf8;
    logFault('words_damaged', { key });
  }
  const built = await fallBackOnBuilt(ref);
  // KV lacks each built bucket until its first game, so that alone is no fault.
  if (!stored && !built) logFault('words_missing', { key });
  return built;
}
