// The words of a deployed game. `keys` are those of its namespace, if it was live before this deploy.
import { isDeepStrictEqual } from 'node:util';
import { counted, printable } from '../../worker/contract/text.ts';
import { AnyManifest, MANIFEST_KEYS, type StoredList, wordsIn } from '../../worker/kv/format.ts';
import type { Deployment } from '../platform/deployment.ts';

/** KV can take a minute to list a new key. */
const LISTING_S = 90;
const POLL_MS = 3000;

/** Gives nothing if they cannot be read. */
export async function liveLists(kv: Deployment, keys?: Set<string>): Promise<StoredList[] | undefined> {
  const key = MANIFEST_KEYS.find((one) => keys?.has(one));
  return key ? AnyManifest.safeParse(await kv.get(key)).data?.lists : [];
}

export function listChanges(live: StoredList[] | undefined, next: StoredList[]): string[] {
  const lines = live ? [] : ['The live lists cannot be read, and will all be replaced.'];
  const sizeOf = (list: StoredList): string => counted(wordsIn(list), 'word');
  const say = (verb: string, list: StoredList, size = sizeOf(list)): number =>
    lines.push(`Will ${verb} the list ${printable(list.name)} (${size}).`);

  for (const list of next) {
    const old = live?.find(({ name }) => name === list.name);
    if (!old) say('add', list);
    else if (sizeOf(old) !== sizeOf(list)) say('change', list, `from ${sizeOf(old)} to ${sizeOf(list)}`);
    else say(isDeepStrictEqual(old, list) ? 'keep' : 'change', list);
  }
  for (const old of live ?? []) if (!next.some(({ name }) => name === old.name)) say('remove', old);
  if (next.length > 1) lines.push(`A game that names no list will use ${next[0]?.name}.`);
  return lines;
}

/** Writes those that KV lacks, and returns only when it lists them all. */
export async function loadBuckets(
  kv: Deployment,
  buckets: Map<string, string>,
  keys = new Set<string>(),
): Promise<void> {
  const lackedBy = (listed: Set<string>): [string, string][] =>
    [...buckets].filter(([key]) => !listed.has(key));
  let sent = lackedBy(keys);
  if (sent.length === 0) return;
  console.log(
    `Writing ${counted(sent.length, 'bucket')}, and waiting up to ${LISTING_S} s for KV to list them.`,
  );
  await kv.putMany(sent);

  let missing = sent;
  for (const deadline = Date.now() + 1000 * LISTING_S; Date.now() < deadline; ) {
    const before = missing;
    missing = lackedBy(await kv.keys());
    if (missing.length === 0) return;
    // If the rest of their write has been listed for a while, these were lost.
    if (missing.length < sent.length && missing.length === before.length) {
      sent = missing;
      await kv.putMany(sent);
    }
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
  throw new Error(`KV still lacks ${counted(missing.length, 'bucket')}.`);
}
