// What a new game can choose from, and the words that its choice comes to.
import { accept, type Outcome, refuse } from '../contract/problems.ts';
import type { NewGame, Options } from '../contract/schemas.ts';
import { quoted } from '../contract/text.ts';
import { wordsToAvoid } from '../engine/game.ts';
import { drawWeighted } from '../engine/random.ts';
import { DIFFICULTIES, MAX_AVOIDED } from '../engine/types.ts';
import { type BucketRef, type Manifest, type StoredList, type WordSource, wordsIn } from './format.ts';
import { readBucket, readManifest } from './store.ts';

const SEE_OPTIONS = 'Please choose one from /api/options.';

export function optionsIn({ lists }: Manifest): Options {
  const lengthsOf = ({ buckets }: StoredList): number[] => buckets.map(({ length }) => length);
  return {
    lengths: lengthsOf(lists[0]),
    difficulties: [...DIFFICULTIES],
    lists: lists.map((list) => ({
      name: list.name,
      language: list.alphabet.language,
      lengths: lengthsOf(list),
      size: wordsIn(list),
    })),
  };
}

export async function chooseBucket(
  kv: KVNamespace,
  wanted: NewGame,
): Promise<Outcome<WordSource & { length: number }>> {
  const manifest = await readManifest(kv);
  if (!manifest.ok) return manifest;

  const { lists } = manifest.value;
  const { list: name = lists[0].name, length, avoid = [] } = wanted;
  const list = lists.find((one) => one.name === name);
  if (!list) return refuse('list_unavailable', `There is no list ${quoted(name)}. ${SEE_OPTIONS}`);

  const ref = length === undefined ? await drawBucket(kv, list, avoid) : bucketOfLength(list, length);
  if (!ref.ok) return ref;
  return accept({
    list: name,
    alphabet: list.alphabet,
    bucketHash: ref.value.hash,
    length: ref.value.length,
  });
}

function bucketOfLength({ buckets }: StoredList, length: number): Outcome<BucketRef> {
  const bucket = buckets.find((one) => one.length === length);
  if (bucket) return accept(bucket);
  return refuse('length_unavailable', `There are no words of length ${length}. ${SEE_OPTIONS}`);
}

/** The bucket of a word drawn uniformly from those that a game may use. */
async function drawBucket(kv: KVNamespace, list: StoredList, avoid: string[]): Promise<Outcome<BucketRef>> {
  const { alphabet, buckets } = list;
  // Only a small bucket can run out of words. The large ones are not read, and keep their whole weight.
  const small = avoid.length > 0 ? buckets.filter(({ size }) => size <= MAX_AVOIDED) : [];
  const outcomes = await Promise.all(small.map((ref) => readBucket(kv, ref, alphabet)));
  const refusal = outcomes.find((outcome) => !outcome.ok);
  if (refusal) return refusal;

  const loaded = outcomes.flatMap((outcome) => (outcome.ok ? outcome.value : []));
  const avoided = wordsToAvoid(loaded, avoid, wordsIn(list));
  const weightOf = ({ length, size }: (typeof buckets)[number]): number =>
    size - avoided.filter((word) => word.length === length).length;
  const usable = buckets.filter((ref) => weightOf(ref) > 0);
  return accept(drawWeighted(usable, weightOf, Math.random));
}
