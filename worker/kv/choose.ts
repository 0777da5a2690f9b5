// What a new game can choose from, and the buckets that its choice leaves.
import { accept, type Outcome, refuse } from '../contract/problems.ts';
import type { NewGame, Options } from '../contract/schemas.ts';
import { quoted } from '../contract/text.ts';
import { DIFFICULTIES } from '../engine/types.ts';
import type { Lists, StoredList } from './format.ts';

const SEE_OPTIONS = 'Please choose one from /api/options.';

export function optionsIn(lists: Lists): Options {
  const lengthsOf = ({ buckets }: StoredList): number[] => buckets.map(({ length }) => length);
  return {
    lengths: lengthsOf(lists[0]),
    difficulties: [...DIFFICULTIES],
    lists: lists.map((list) => ({
      name: list.name,
      language: list.alphabet.language,
      lengths: lengthsOf(list),
      size: list.buckets.reduce((sum, { size }) => sum + size, 0),
    })),
  };
}

/** The list that is asked for. If a length is asked for too, it keeps only that bucket. */
export function chooseList(lists: Lists, wanted: Pick<NewGame, 'list' | 'length'>): Outcome<StoredList> {
  const { list: name = lists[0].name, length } = wanted;
  const list = lists.find((one) => one.name === name);
  if (!list) return refuse('list_unavailable', `There is no list ${quoted(name)}. ${SEE_OPTIONS}`);
  if (length === undefined) return accept(list);

  const bucket = list.buckets.find((one) => one.length === length);
  if (!bucket) return refuse('length_unavailable', `There are no words of length ${length}. ${SEE_OPTIONS}`);
  return accept({ ...list, buckets: [bucket] });
}
