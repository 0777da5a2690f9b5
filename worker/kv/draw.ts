// Which bucket a new game is played on: that of a word drawn at random, from those that it need not avoid.
import { accept, type Outcome } from '../contract/problems.ts';
import { avoidedIn } from '../engine/game.ts';
import { OPPONENTS } from '../engine/opponents.ts';
import { drawWeighted } from '../engine/random.ts';
import type { Settings } from '../engine/state.ts';
import type { Random } from '../engine/types.ts';
import type { WordSet } from '../engine/word-set.ts';
import type { StoredBucket } from './format.ts';

type ReadBucket = (bucket: StoredBucket) => Promise<Outcome<WordSet>>;

/** An opponent that draws several words plays the length of the shortest. */
export async function drawBucket(
  buckets: readonly StoredBucket[],
  { difficulty, avoid }: Pick<Settings, 'difficulty' | 'avoid'>,
  read: ReadBucket,
  random: Random,
): Promise<Outcome<StoredBucket>> {
  const drawn: StoredBucket[] = [];
  while (drawn.length < OPPONENTS[difficulty].draws) {
    const bucket = await drawOne(buckets, avoid, read, random);
    if (!bucket.ok) return bucket;
    drawn.push(bucket.value);
  }
  return accept(drawn.reduce((shortest, next) => (next.length < shortest.length ? next : shortest)));
}

/**
 * Only a bucket's words can tell how many of them are avoided. So each bucket starts with its size as its
 * weight, and is read only if it is drawn. It is then kept with the chance that one of those words is usable,
 * or else gets its true weight. At every try, a bucket's odds are in proportion to its usable words.
 */
async function drawOne(
  buckets: readonly StoredBucket[],
  avoid: readonly string[],
  read: ReadBucket,
  random: Random,
): Promise<Outcome<StoredBucket>> {
  if (avoid.length === 0) return accept(drawWeighted(buckets, ({ size }) => size, random));

  const weights = new Map(buckets.map((bucket) => [bucket, bucket.size]));
  const usedUp: WordSet[] = [];
  while (weights.size > 0) {
    const [bucket, weight] = drawWeighted([...weights], ([, weight]) => weight, random);
    const words = await read(bucket);
    if (!words.ok) return words;

    const usable = words.value.without(avoid).size;
    if (random() * weight < usable) return accept(bucket);
    if (usable > 0) {
      weights.set(bucket, usable);
    } else {
      weights.delete(bucket);
      usedUp.push(words.value);
    }
  }

  // Every word is avoided, so the oldest is let back in.
  const [oldest] = avoidedIn(usedUp, avoid);
  return accept(buckets.find(({ length }) => length === oldest?.length) as StoredBucket);
}
