import type * as z from 'zod';
import type { Alphabet } from '../engine/alphabet.ts';
import { WordSet } from '../engine/word-set.ts';
import { isNewerFormat } from '../format-version.ts';
import { parseJson } from '../json.ts';
import { logFault } from '../log.ts';
import { accept, type Outcome, refuse } from '../outcome.ts';
import {
  type BucketRef,
  bucketKey,
  FORMAT_1_MANIFEST_KEY,
  Format1Manifest,
  hashOf,
  MANIFEST_FORMAT,
  MANIFEST_KEY,
  MAX_WORDS,
  Manifest,
} from './format.ts';

/** Read afresh each time, so that new games pick up a new word list without a deploy. */
export async function readManifest(kv: KVNamespace): Promise<Outcome<Manifest>> {
  const text = await kv.get(MANIFEST_KEY);
  if (text !== null) return parseManifest(text, MANIFEST_KEY, Manifest, MANIFEST_FORMAT);

  const older = await kv.get(FORMAT_1_MANIFEST_KEY);
  if (older !== null) return parseManifest(older, FORMAT_1_MANIFEST_KEY, Format1Manifest, 1);
  return unavailable('words_missing', MANIFEST_KEY);
}

function parseManifest(
  text: string,
  key: string,
  schema: z.ZodType<Manifest>,
  format: number,
): Outcome<Manifest> {
  const stored = parseJson(text);
  if (isNewerFormat(stored, format)) {
    logFault('newer_format', { key });
    return refuse('unsupported_format');
  }
  const manifest = schema.safeParse(stored);
  return manifest.success ? accept(manifest.data) : unavailable('words_damaged', key);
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
  // Two lists can share a bucket, and play it with different keys.
  const name = key + JSON.stringify(alphabet);
  const cached = cache.get(name);
  if (cached) return accept(remember(name, cached));

  const buffer = await kv.get(key, 'arrayBuffer');
  if (buffer === null) return unavailable('words_missing', key);
  const utf8 = new Uint8Array(buffer);
  if ((await hashOf(utf8)) !== ref.hash) return unavailable('words_damaged', key);
  // Another request may have loaded it during those waits.
  return accept(remember(name, cache.get(name) ?? WordSet.parse(utf8, alphabet)));
}

/** Holds no more words than one deploy may have, however many earlier lists still have games running. */
function remember(name: string, bucket: WordSet): WordSet {
  cache.delete(name);
  let size = bucket.size;
  for (const other of cache.values()) size += other.size;
  for (const [oldName, old] of cache) {
    if (size <= MAX_WORDS) break;
    cache.delete(oldName);
    size -= old.size;
  }
  cache.set(name, bucket);
  return bucket;
}

function unavailable(event: 'words_missing' | 'words_damaged', key: string): Outcome<never> {
  logFault(event, { key });
  return refuse('words_unavailable');
}
