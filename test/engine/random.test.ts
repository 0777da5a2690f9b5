import { expect, test } from 'vitest';
import { drawWeighted, drawWord, randomStream } from '../../worker/engine/random.ts';
import { bucketOf } from '../support/engine.ts';
import { FIVE } from '../support/words.ts';

test('a stream depends on its seed and its number, and on nothing else', () => {
  const draws = (seed, stream) => Array.from({ length: 3 }, randomStream(seed, stream));
  expect(draws(7, 2)).toEqual(draws(7, 2));
  expect(new Set([...draws(7, 2), ...draws(7, 3), ...draws(8, 2)]).size).toBe(9);
});

test.each([
  [0, 'belt'],
  [0.5, 'hazy'],
  [0.999, 'peel'],
])('drawWord at %f', (number, word) => {
  expect(drawWord(bucketOf(FIVE), () => number).spell()).toEqual([word]);
});

test.each([
  [0, 1],
  [0.249, 1],
  [0.25, 3],
  [0.999, 3],
])('drawWeighted at %f', (number, item) => {
  expect(drawWeighted([0, 1, 3], Number, () => number)).toBe(item);
});
