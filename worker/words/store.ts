import { Bucket } from '../engine/bucket.ts';
import { isNewerFormat } from '../format-version.ts';
import { logFault } from '../log.ts';
import { accept, type Outcome, refuse } from '../outcome.ts';
import {
  type BucketRef,
  bucketKey,
  hashOf,
  MANIFEST_KEY,
  MAX_WORDS,
  Manifest,
  WORDS_FORMAT,
} from './format.ts';

/** Read afresh each time, so that new games pick up a new word list without a deploy. */
export async function readManifest(kv: KVNamespace): Promise<Outcome<Manifest>> {
  const text = await kv.get(MANIFEST_KEY);
  if (text === null) return unavailable('words_missing', MANIFEST_KEY);

  const stored = parseJson(text);
  if (isNewerFormat(stored, WORDS_FORMAT)) {
    logFault('newer_format', { key: MANIFEST_KEY });
    return refuse('unsupported_format');
  }
  const manifest = Manifest.safeParse(stored);
  return manifest.success ? accept(manifest.data) : unavailable('words_damaged', MANIFEST_KEY);
}

/**
 * Buckets never change, so all the objects of an isolate share them. Only loaded buckets are kept: a miss
 * may heal at any moment, and a promise belongs to the request that made it. Least recently used first.
 */
const cache = new Map<string, Bucket>();

export async function readBucket(kv: KVNamespace, ref: BucketRef): Promise<Outcome<Bucket>> {
  const key = bucketKey(ref);
  const cached = cache.get(key);
  if (cached) return accept(remember(key, cached));

  const buffer = await kv.get(key, 'arrayBuffer');
  if (buffer === null) return unavailable('words_missing', key);
  const ascii = new Uint8Array(buffer);
  if ((await hashOf(ascii)) !== ref.hash) return unavailable('words_damaged', key);
  // Another request may have loaded it during those waits.
  return accept(remember(key, cache.get(key) ?? new Bucket(ascii)));
}

/** Holds at most one full word list, however many earlier lists still have games running. */
function remember(key: string, bucket: Bucket): Bucket {
  cache.delete(key);
  let words = bucket.size;
  for (const other of cache.values()) words += other.size;
  for (const [oldKey, old] of cache) {
    if (words <= MAX_WORDS) break;
    cache.delete(oldKey);
    words -= old.size;
  }
  cache.set(key, bucket);
  return bucket;
}

function unavailable(event: 'words_missing' | 'words_damaged', key: string): Outcome<never> {
  logFault(event, { key });
  return refuse('words_unavailable');
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
