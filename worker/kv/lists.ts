// The lists on offer: those that the Worker was built with, and any that an earlier release loaded into KV.
import { lists as builtLists } from 'built-words';
import { accept, type Outcome, refuse } from '../contract/problems.ts';
import { isNewerFormat, parseJson } from '../json.ts';
import { logFault } from '../log.ts';
import { type Lists, MANIFEST_FORMAT, MANIFEST_KEYS, Manifest, type StoredList } from './format.ts';

/**
 * Nothing writes a manifest any more, so an isolate that has found no loaded lists need never ask again.
 * Any other answer is read afresh, so that deleting the manifest takes effect.
 */
export const isolateMemory = { hasNoLoadedLists: false };

/** If KV fails, so does the request: the built lists alone could give players another default list. */
export async function readLists(kv: KVNamespace): Promise<Outcome<Lists>> {
  if (isolateMemory.hasNoLoadedLists) return accept(builtLists);
  const loaded = await readLoadedLists(kv);
  if (!loaded.ok) return loaded;
  isolateMemory.hasNoLoadedLists = loaded.value.length === 0;
  return accept(mergeLists(loaded.value, builtLists));
}

async function readLoadedLists(kv: KVNamespace): Promise<Outcome<readonly StoredList[]>> {
  const entries = await Promise.all(MANIFEST_KEYS.map(async (key) => ({ key, text: await kv.get(key) })));
  for (const { key, text } of entries) if (text !== null) return listsIn(key, text);
  return accept([]);
}

function listsIn(key: string, text: string): Outcome<readonly StoredList[]> {
  const stored = parseJson(text);
  if (isNewerFormat(stored, MANIFEST_FORMAT)) {
    logFault('newer_format', { key });
    return refuse('unsupported_format');
  }
  const manifest = Manifest.safeParse(stored).data;
  if (!manifest) {
    logFault('words_damaged', { key });
    return refuse('words_unavailable');
  }
  return accept(manifest.built ? [] : manifest.lists);
}

/**
 * The loaded lists keep their order, and the built ones follow. A built list takes the place of a loaded one
 * of the same name. If their words differ, the loaded one moves to the end, under a new name.
 */
export function mergeLists(loaded: readonly StoredList[], built: Lists): Lists {
  // A Map keeps a key's place when its value is replaced.
  const byName = new Map([...loaded, ...built].map((list) => [list.name, list]));
  const displaced = loaded.filter((list) => wordsOf(list) !== wordsOf(byName.get(list.name) ?? list));
  for (const list of displaced) {
    let name = `${list.name}-loaded`;
    for (let number = 2; byName.has(name); number++) name = `${list.name}-loaded-${number}`;
    byName.set(name, { ...list, name });
  }
  return [...byName.values()] as Lists;
}

function wordsOf({ buckets }: StoredList): string {
  return buckets.map(({ hash }) => hash).join();
}
