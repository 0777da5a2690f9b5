// Sorts word lists into buckets, one for each length of word, and makes of them the module `built-words`.
import { MAX_WORD_LENGTH } from '../worker/engine/types.ts';
import { hashOf, type StoredBucket, type StoredList } from '../worker/kv/format.ts';
import type { WordList } from './word-list.ts';

export interface BuiltWords {
  /** The first is the default. */
  lists: StoredList[];
  /** By hash. Lists that have the same words of some length share that bucket. */
  buckets: Map<string, Uint8Array>;
}

export async function buildWords(wordLists: readonly WordList[]): Promise<BuiltWords> {
  const built: BuiltWords = { lists: [], buckets: new Map() };
  for (const { name, alphabet, words } of wordLists) {
    const buckets: StoredBucket[] = [];
    for (const [length, group] of byLength(words)) {
      const { hash, utf8 } = await makeBucket(group);
      buckets.push({ length, hash, size: group.length });
      built.buckets.set(hash, utf8);
    }
    built.lists.push({ name, alphabet, buckets });
  }
  return built;
}

/** The words of each length that there is, shortest first. */
export function byLength(words: readonly string[]): Map<number, string[]> {
  const groups = Array.from({ length: MAX_WORD_LENGTH + 1 }, (): string[] => []);
  for (const word of words) groups[word.length]?.push(word);
  return new Map([...groups.entries()].filter(([, group]) => group.length > 0));
}

/** Takes a list's words of one length. */
export async function makeBucket(words: readonly string[]): Promise<{ hash: string; utf8: Uint8Array }> {
  const utf8 = new TextEncoder().encode(`${words.join('\n')}\n`);
  return { hash: await hashOf(utf8), utf8 };
}

/** The files of `built-words`, by name. A binary module takes far less of an isolate's memory than text does. */
export function moduleFiles({ lists, buckets }: BuiltWords): Map<string, Uint8Array> {
  const files = new Map<string, Uint8Array>();
  const index = [`export const lists = ${JSON.stringify(lists)};`, 'export const buckets = {};'];
  for (const [hash, utf8] of buckets) {
    files.set(`${hash}.bin`, utf8);
    index.push(`buckets['${hash}'] = () => import('./${hash}.bin');`);
  }
  // Last, so that a `wrangler dev` which is watching never finds it ahead of its buckets.
  return files.set('index.js', Buffer.from(index.join('\n')));
}
