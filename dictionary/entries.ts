// What KV holds for some word lists.
import { MAX_WORD_LENGTH } from '../worker/engine/types.ts';
import { bucketKey, hashOf, MANIFEST_FORMAT, type Manifest, type StoredList } from '../worker/kv/format.ts';
import type { WordList } from './word-list.ts';

export interface Entries {
  /** By KV key. Lists that have the same words of some length share that bucket. */
  buckets: Map<string, string>;
  /** It is written last, because it makes the buckets current. */
  manifest: Manifest;
}

/** The words of each length that there is, shortest first. */
export function byLength(words: readonly string[]): Map<number, string[]> {
  const groups = Array.from({ length: MAX_WORD_LENGTH + 1 }, (): string[] => []);
  for (const word of words) groups[word.length]?.push(word);
  return new Map([...groups.entries()].filter(([, group]) => group.length > 0));
}

/** Takes one or more lists, of which the first is the default. */
export async function entriesFor(wordLists: readonly WordList[]): Promise<Entries> {
  const buckets = new Map<string, string>();
  const lists: StoredList[] = [];
  for (const { name, alphabet, words } of wordLists) {
    const refs: StoredList['buckets'] = [];
    for (const [length, group] of byLength(words)) {
      const text = `${group.join('\n')}\n`;
      const hash = await hashOf(new TextEncoder().encode(text));
      refs.push({ length, hash, size: group.length });
      buckets.set(bucketKey({ length, hash }), text);
    }
    lists.push({ name, alphabet, buckets: refs });
  }
  return { buckets, manifest: { format: MANIFEST_FORMAT, lists: lists as Manifest['lists'] } };
}
