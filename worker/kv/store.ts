// Reads the words from KV: a manifest, which names the lists, and their buckets, each under its own hash.
import { manifest as builtManifest } from 'built-words';
import { accept, type Outcome, type Refusal, refuse } from '../contract/problems.ts';
import type { Alphabet } from '../engine/alphabet.ts';
import { WordSet } from '../engine/word-set.ts';
import { logFault } from '../log.ts';
import { borrowBuiltBucket, storeIfOwed } from './built.ts';
import { recall, remember } from './cache.ts';
import { type BucketRef, bucketKey, hashOf, type Manifest } from './format.ts';
import { wordsInPlay } from './in-play.ts';

/**
 * Read afresh each time, so that new lists need no deploy. If KV fails, so does the request: the built words
 * cannot stand in for a manifest that may name other lists.
 */
export async function readManifest(kv: KVNamespace): Promise<Outcome<Manifest>> {
  const words = await wordsInPlay((key) => kv.get(key));
  switch (words.kind) {
    case 'built':
      return accept(builtManifest);
    case 'loaded':
      return accept(words.manifest);
    case 'damaged':
      return unavailable('words_damaged', words.key);
    case 'newer':
      logFault('newer_format', { key: words.key });
      return refuse('unsupported_format');
  }
}

/** Only a game's object calls this. Indexing a bucket can take more CPU than a free Worker has. */
export async function readBucket(
  kv: KVNamespace,
  ref: BucketRef,
  alphabet: Alphabet,
): Promise<Outcome<WordSet>> {
  const key = bucketKey(ref);
  let bucket = recall(key, alphabet);
  if (!bucket) {
    const utf8 = await bytesOf(kv, key);
    if (!utf8) return unavailable('words_missing', key);
    if ((await hashOf(utf8)) !== ref.hash) return unavailable('words_damaged', key);
    // Another request may have loaded it during those waits.
    bucket = recall(key, alphabet) ?? remember(key, WordSet.parse(utf8, alphabet));
  }
  await storeIfOwed(kv, key);
  return accept(bucket);
}

/** The Worker's own copy serves if KV lacks the bucket, or cannot be read. */
async function bytesOf(kv: KVNamespace, key: string): Promise<Uint8Array | undefined> {
  try {
    const stored = await kv.get(key, 'arrayBuffer');
    return stored ? new Uint8Array(stored) : borrowBuiltBucket(key);
  } catch (error) {
    const built = await borrowBuiltBucket(key);
    if (!built) throw error;
    logFault('words_not_read', { key, error: String(error) });
    return built;
  }
}

function unavailable(event: 'words_missing' | 'words_damaged', key: string): Refusal {
  logFault(event, { key });
  return refuse('words_unavailable');
}
