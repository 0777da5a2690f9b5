// What a deploy says before it changes anything: the Worker, and the lists that players will gain and lose.
import { isDeepStrictEqual } from 'node:util';
import { counted, printable } from '../../worker/contract/text.ts';
import { DEFAULT_LIST, type Manifest, type StoredList, wordsIn } from '../../worker/kv/format.ts';
import type { WordsInPlay } from '../../worker/kv/in-play.ts';
import type { Target } from '../platform/deploy-config.ts';

/** A bare deploy may have changed the built words, so nothing is known of their list but its name. */
const BUILT_LIST = { name: DEFAULT_LIST };
type LiveList = StoredList | typeof BUILT_LIST;

/** `live` is undefined if there is no live game. */
export function planFor(target: Target, live: WordsInPlay | undefined, next: Manifest): string[] {
  const lines = [`Will change ${describeWorker(target)}.`];
  if (live?.kind === 'damaged' || live?.kind === 'newer') {
    lines.push('The live lists cannot be read, and will all be replaced.');
  }

  const liveLists = listsIn(live);
  for (const list of next.lists) {
    const namesake = liveLists.find(({ name }) => name === list.name);
    lines.push(describeChange(namesake, list));
  }
  for (const list of liveLists) {
    const stays = next.lists.some(({ name }) => name === list.name);
    if (!stays) lines.push(will('remove', list, sizeOf(list)));
  }

  if (next.lists.length > 1) lines.push(`A game that names no list will use ${next.lists[0].name}.`);
  if (!next.built) lines.push(howToGoBack(target));
  return lines;
}

export function describeWorker({ name, environment }: Target): string {
  const inEnvironment = environment ? `, of the environment ${printable(environment)}` : '';
  return `the Worker ${printable(name)}${inEnvironment}`;
}

function listsIn(live: WordsInPlay | undefined): readonly LiveList[] {
  if (live?.kind === 'loaded') return live.manifest.lists;
  return live?.kind === 'built' ? [BUILT_LIST] : [];
}

function describeChange(old: LiveList | undefined, list: StoredList): string {
  const size = sizeOf(list);
  if (!old) return will('add', list, size);
  if (isDeepStrictEqual(old, list)) return will('keep', list, size);
  return will('change', list, sizeOf(old) === size ? size : `from ${sizeOf(old)} to ${size}`);
}

function will(verb: 'add' | 'keep' | 'change' | 'remove', { name }: LiveList, size: string): string {
  return `Will ${verb} the list ${printable(name)} (${size}).`;
}

function sizeOf(list: LiveList): string {
  return 'buckets' in list ? counted(wordsIn(list), 'word') : 'the built words';
}

function howToGoBack({ environment }: Target): string {
  const flags = environment ? ` -- --env ${printable(environment)}` : '';
  return (
    'These words will stay through every bare "wrangler deploy", even if engDictionary.txt changes. ' +
    `To go back to the built words, run "npm run deploy${flags}" with no files.`
  );
}
