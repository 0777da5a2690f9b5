// Which of a list's buckets a new game is played on.
import { accept, type Outcome } from '../contract/problems.ts';
import { wordsToAvoid } from '../engine/game.ts';
import { drawWeighted } from '../engine/random.ts';
import { MAX_AVOIDED } from '../engine/types.ts';
import { type StoredBucket, type StoredList, wordsIn } from './format.ts';
import { readBucket } from './store.ts';

/** The bucket of a word drawn uniformly from those that a game may use. */
export async function drawBucket(
  kv: KVNamespace,
  list: StoredList,
  avoid: readonly string[],
): Promise<Outcome<StoredBucket>> {
  const { alphabet, buckets } = list;
  // Only a small bucket can run out of words. The large ones are not read, and keep their whole weight.
  const small = avoid.length > 0 ? buckets.filter(({ size }) => size <= MAX_AVOIDED) : [];
  const outcomes = await Promise.all(small.map((ref) => readBucket(kv, ref, alphabet)));
  const refusal = outcomes.find((outcome) => !outcome.ok);
  if (refusal) return refusal;

  const loaded = outcomes.flatMap((outcome) => (outcome.ok ? outcome.value : []));
  const avoided = wordsToAvoid(loaded, avoid, wordsIn(list));
  const weightOf = ({ length, size }: StoredBucket): number =>
    size - avoided.filter((word) => word.length === length).length;
  const usable = buckets.filter((ref) => weightOf(ref) > 0);
  return accept(drawWeighted(usable, weightOf, Math.random));
}
