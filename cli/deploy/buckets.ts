// Loads buckets into a live game's KV. A bulk write can lose entries and still succeed, so KV's listing is
// the only proof that they are there.
import { counted } from '../../worker/contract/text.ts';
import type { Deployment } from '../platform/deployment.ts';

/** KV can take a minute to list a new key. */
const LISTING_S = 90;
const POLL_MS = 3000;

/** Writes those that are not among the namespace's `keys`, and returns only when KV lists them all. */
export async function loadBuckets(
  kv: Deployment,
  buckets: Map<string, string>,
  keys = new Set<string>(),
): Promise<void> {
  const lackedBy = (listed: Set<string>): [string, string][] =>
    [...buckets].filter(([key]) => !listed.has(key));
  let sent = lackedBy(keys);
  if (sent.length === 0) return;
  const size = counted(sent.length, 'bucket');
  console.log(`Writing ${size}, and waiting up to ${LISTING_S} s for KV to list them.`);
  await kv.putMany(sent);

  const deadline = Date.now() + 1000 * LISTING_S;
  let missing = sent;
  while (Date.now() < deadline) {
    const missingBefore = missing.length;
    missing = lackedBy(await kv.keys());
    if (missing.length === 0) return;

    // If the rest of their write has been listed since the last look, these were lost.
    const areLost = missing.length < sent.length && missing.length === missingBefore;
    if (areLost) {
      sent = missing;
      await kv.putMany(sent);
    }
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
  throw new Error(`KV still lacks ${counted(missing.length, 'bucket')}.`);
}
