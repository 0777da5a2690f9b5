import { wordsToAvoid } from '../engine/avoid.ts';
import { drawWeighted } from '../engine/random.ts';
import { MAX_AVOIDED, type Random } from '../engine/types.ts';
import type { WordSet } from '../engine/word-set.ts';
import { accept, type Outcome } from '../outcome.ts';
import { type BucketRef, type StoredList, wordsIn } from './format.ts';
import { readBucket } from './store.ts';

/** The bucket of a word drawn uniformly from those that a game may use. */
export async function drawBucket(
  kv: KVNamespace,
  list: StoredList,
  avoid: readonly string[],
  random: Random,
): Promise<Outcome<BucketRef>> {
  const { alphabet, buckets } = list;
  // Only a small bucket can run out of words. The large ones are not read, and keep their whole weight.
  const small = avoid.length > 0 ? buckets.filter(({ size }) => size <= MAX_AVOIDED) : [];
  const loaded: WordSet[] = [];
  for (const outcome of await Promise.all(small.map((ref) => readBucket(kv, ref, alphabet)))) {
    if (!outcome.ok) return outcome;
    loaded.push(outcome.value);
  }

  const avoided = wordsToAvoid(loaded, avoid, wordsIn(list));
  const weightOf = ({ length, size }: (typeof buckets)[number]): number =>
    size - avoided.filter((word) => word.length === length).length;
  return accept(
    drawWeighted(
      buckets.filter((ref) => weightOf(ref) > 0),
      weightOf,
      random,
    ),
  );
}
