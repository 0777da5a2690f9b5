import { drawWeighted } from '../engine/random.ts';
import type { Random } from '../engine/types.ts';
import type { BucketRef, Manifest } from './format.ts';

/** The bucket of the length asked for, if there is one. With no length, that of a word drawn uniformly. */
export function chooseBucket(
  { buckets }: Manifest,
  length: number | undefined,
  random: Random,
): BucketRef | undefined {
  if (length === undefined) return drawWeighted(buckets, ({ size }) => size, random);
  return buckets.find((bucket) => bucket.length === length);
}
