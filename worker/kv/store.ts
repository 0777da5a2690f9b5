// Reads the words from KV: a manifest, which names the lists, and their buckets, each under its own hash.
import * as built from 'built-words';
import { accept, type Outcome, type Refusal, refuse } from '../contract/problems.ts';
import type { Alphabet } from '../engine/alphabet.ts';
import { WordSet } from '../engine/word-set.ts';
import { isNewerFormat, parseJson } from '../json.ts';
import { logFault } from '../log.ts';
import {
  AnyManifest,
  type BucketRef,
  bucketKey,
  hashOf,
  MANIFEST_FORMAT,
  MANIFEST_KEYS,
  MAX_WORDS,
  type Manifest,
} from './format.ts';

/** The operator's lists, or else the built ones. Read afresh each time, so that new lists need no deploy. */
export async function readManifest(kv: KVNamespace): Promise<Outcome<Manifest>> {
  for (const key of MANIFEST_KEYS) {
    const text = await kv.get(key);
    if (text === null) continue;

    const stored = parseJson(text);
    if (isNewerFormat(stored, MANIFEST_FORMAT)) {
      logFault('newer_format', { key });
      return refuse('unsupported_format');
    }
    const manifest = AnyManifest.safeParse(stored).data;
    if (!manifest) return unavailable('words_damaged', key);
    return accept(manifest.built ? built.manifest : manifest);
  }
  return accept(built.manifest);
}

/**
 * Buckets never change, so all the objects of an isolate share them. Only loaded buckets are kept: a miss
 * may heal at any moment, and a promise belongs to the request that made it. Least recently used first.
 */
const cache = new Map<string, WordSet>();

export async function readBucket(
  kv: KVNamespace,
  ref: BucketRef,
  alphabet: Alphabet,
): Promise<Outcome<WordSet>> {
  const key = bucketKey(ref);
  // Two lists can share a bucket, and play it with different alphabets.
  const name = key + JSON.stringify(alphabet);
  const cached = cache.get(name);
  if (cached) return accept(remember(name, cached));

  const stored = await kv.get(key, 'arrayBuffer');
  const utf8 = stored ? new Uint8Array(stored) : await storeBuiltBucket(kv, key);
  if (!utf8) return unavailable('words_missing', key);
  if ((await hashOf(utf8)) !== ref.hash) return unavailable('words_damaged', key);
  // Another request may have loaded it during those waits.
  return accept(remember(name, cache.get(name) ?? WordSet.parse(utf8, alphabet)));
}

/** KV takes one write a second for a key, and goes on reporting a miss for a minute. So an isolate tries once. */
const tried = new Set<string>();

/** Gives the Worker's own copy of a bucket, and puts it in KV so that its games outlive the next deploy. */
async function storeBuiltBucket(kv: KVNamespace, key: string): Promise<Uint8Array | undefined> {
  const text = (await built.buckets[key]?.())?.default;
  if (text === undefined) return undefined;
  if (!tried.has(key)) {
    tried.add(key);
    // Most likely another isolate has just written it, so the game goes on.
    await kv.put(key, text).catch((error) => logFault('words_not_stored', { key, error: String(error) }));
  }
  return new TextEncoder().encode(text);
}

/** Holds no more words than one deploy may have, however many earlier lists still have games running. */
function remember(name: string, bucket: WordSet): WordSet {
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

function unavailable(event: 'words_missing' | 'words_damaged', key: string): Refusal {
  logFault(event, { key });
  return refuse('words_unavailable');
}
