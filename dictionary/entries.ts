import { bucketKey, hashOf, MANIFEST_KEY, type Manifest, WORDS_FORMAT } from '../worker/words/format.ts';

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

/** Turns a list of playable words into what KV holds. */
export async function buildEntries(words: readonly string[]): Promise<Entries> {
  const manifest: Manifest = { format: WORDS_FORMAT, buckets: [] };
  const buckets: Entry[] = [];
  for (const [length, group] of byLength(words)) {
    const value = `${group.join('\n')}\n`;
    const hash = await hashOf(new TextEncoder().encode(value));
    manifest.buckets.push({ length, hash, size: group.length });
    buckets.push({ key: bucketKey({ length, hash }), value });
  }
  return { buckets, manifest: { key: MANIFEST_KEY, value: JSON.stringify(manifest) } };
}
