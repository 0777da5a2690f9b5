import { bucketKey, hashOf, MANIFEST_FORMAT, MANIFEST_KEY, type StoredList } from '../worker/kv/format.ts';
import type { WordList } from './list.ts';

export interface Entry {
  key: string;
  value: string;
}

/** The manifest is apart because it must be written last: it makes the buckets current. */
export interface Entries {
  buckets: Entry[];
  manifest: Entry;
}

/** The words of each length, shortest first. */
export function byLength(words: readonly string[]): Map<number, string[]> {
  const groups = new Map<number, string[]>();
  for (const word of words) {
    const group = groups.get(word.length);
    if (group) group.push(word);
    else groups.set(word.length, [word]);
  }
  return new Map([...groups].sort(([a], [b]) => a - b));
}

/** Turns word lists into what KV holds. The first is the default. */
export async function buildEntries(wordLists: readonly WordList[]): Promise<Entries> {
  // Lists that have the same words of some length share that bucket.
  const values = new Map<string, string>();
  const lists: StoredList[] = [];
  for (const { name, alphabet, words } of wordLists) {
    const buckets: StoredList['buckets'] = [];
    for (const [length, group] of byLength(words)) {
      const value = `${group.join('\n')}\n`;
      const hash = await hashOf(new TextEncoder().encode(value));
      buckets.push({ length, hash, size: group.length });
      values.set(bucketKey({ length, hash }), value);
    }
    lists.push({ name, alphabet, buckets });
  }
  return {
    buckets: [...values].map(([key, value]) => ({ key, value })),
    manifest: { key: MANIFEST_KEY, value: JSON.stringify({ format: MANIFEST_FORMAT, lists }) },
  };
}
