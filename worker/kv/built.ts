// The Worker carries its own copy of each bucket that it was built with. The next deploy may carry other words.
// So when a game is played from such a copy, the copy is written to KV, where the game can always find it.
import { buckets } from 'built-words';
import { logFault } from '../log.ts';
import { type BucketRef, bucketKey } from './format.ts';

/** KV takes one write a second for a key, and other isolates may be writing the same one. */
const RETRY_MS = 10_000;
const NEVER = Number.POSITIVE_INFINITY;

/** The longest that a player waits for a write. An object goes on with it after the reply. */
const PATIENCE_MS = 800;

/** By hash, when each bucket is next to be written. After a write it is never, as KV can still miss for a minute. */
const nextWriteAt = new Map<string, number>();

export async function builtCopy({ hash }: BucketRef): Promise<Uint8Array | undefined> {
  const module = await buckets[hash]?.();
  return module && new Uint8Array(module.default);
}

/** Gives the Worker's copy, if it has one, and notes that KV needs it. */
export async function fallBackOnBuilt(ref: BucketRef): Promise<Uint8Array | undefined> {
  const utf8 = await builtCopy(ref);
  if (utf8 && !nextWriteAt.has(ref.hash)) nextWriteAt.set(ref.hash, 0);
  return utf8;
}

/** If the write fails, the game goes on, and a later move on the same bucket tries again. */
export async function storeIfNeeded(kv: KVNamespace, ref: BucketRef): Promise<void> {
  if (Date.now() < (nextWriteAt.get(ref.hash) ?? NEVER)) return;
  nextWriteAt.set(ref.hash, Date.now() + RETRY_MS);
  await Promise.race([store(kv, ref), scheduler.wait(PATIENCE_MS)]);
}

async function store(kv: KVNamespace, ref: BucketRef): Promise<void> {
  const key = bucketKey(ref);
  try {
    const utf8 = await builtCopy(ref);
    if (utf8) await kv.put(key, utf8);
    nextWriteAt.set(ref.hash, NEVER);
  } catch (error) {
    logFault('words_not_stored', { key, error: String(error) });
  }
}
