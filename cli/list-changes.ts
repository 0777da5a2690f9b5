import { isDeepStrictEqual } from 'node:util';
import { parseJson } from '../worker/json.ts';
import { Format1Manifest, Manifest, type StoredList, wordsIn } from '../worker/kv/format.ts';
import { counted, printable } from './text.ts';

/** What a deploy of the `next` manifest does to the lists of the `live` one, if there is one. */
export function listChanges(live: string | undefined, next: string): string {
  const before = live === undefined ? [] : listsIn(live);
  const after = listsIn(next) ?? [];
  const lines = before ? [] : ['The live lists cannot be read, and will all be replaced.'];
  const say = (verb: string, { name }: StoredList, size: string): number =>
    lines.push(`${verb} the list ${printable(name)} (${size}).`);

  for (const list of after) {
    const old = before?.find(({ name }) => name === list.name);
    if (!old) say('Will add', list, sizeOf(list));
    else if (isDeepStrictEqual(old, list)) say('Will keep', list, sizeOf(list));
    else if (sizeOf(old) === sizeOf(list)) say('Will change', list, sizeOf(list));
    else say('Will change', list, `from ${sizeOf(old)} to ${sizeOf(list)}`);
  }
  for (const old of before ?? []) {
    if (!after.some(({ name }) => name === old.name)) say('Will remove', old, sizeOf(old));
  }
  if (after.length > 1) lines.push(`A game that names no list will use ${after[0]?.name}.`);
  return lines.join('\n');
}

function listsIn(manifest: string): StoredList[] | undefined {
  return Manifest.or(Format1Manifest).safeParse(parseJson(manifest)).data?.lists;
}

function sizeOf(list: StoredList): string {
  return counted(wordsIn(list), 'word');
}
