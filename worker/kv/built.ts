// The buckets that `npm run build` put in the Worker. Each one that KV lacks is owed to KV, so that its
// games outlive the next deploy, which may carry other words.
import { buckets } from 'built-words';
import { logFault } from '../log.ts';

/** KV takes one write a second for a key, and other isolates may be writing the same one. */
const RETRY_MS = 10_000;
const NEVER = Number.POSITIVE_INFINITY;

/** When each bucket may next be written. One that is stored stays here, as KV reports a miss for a minute. */
const nextWriteAt = new Map<string, number>();

/** The Worker's own copy of a bucket that KV did not give, if it has one. It is then owed to KV. */
export async function borrowBuiltBucket(key: string): Promise<Uint8Array | undefined> {
  const text = await textOf(key);
  if (text === undefined) return undefined;
  if (!nextWriteAt.has(key)) nextWriteAt.set(key, 0);
  return new TextEncoder().encode(text);
}

/** If the write fails, the game goes on, and a later use of the bucket tries again. */
export async function storeIfOwed(kv: KVNamespace, key: string): Promise<void> {
  if (Date.now() < (nextWriteAt.get(key) ?? NEVER)) return;
  nextWriteAt.set(key, Date.now() + RETRY_MS);
  try {
    const text = await textOf(key);
    if (text !== undefined) await kv.put(key, text);
    nextWriteAt.set(key, NEVER);
  } catch (error) {
    logFault('words_not_stored', { key, error: String(error) });
  }
}

async function textOf(key: string): Promise<string | undefined> {
  const module = await buckets[key]?.();
  return module?.default;
}
