// The rule: a new game has the length of a word drawn from those that it need not avoid. `hard` draws three.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { accept, refuse } from '../../worker/contract/problems.ts';
import { randomStream } from '../../worker/engine/random.ts';
import { drawBucket } from '../../worker/kv/draw.ts';
import { bucketsOf, drawFrom } from '../support/engine.ts';
import { sum } from '../support/numbers.ts';
import { madeUpWords } from '../support/words.ts';
import { SEEDED } from './arbitraries.ts';

const DRAWS = 1000;

/** How often each length is drawn. */
async function sharesOf(words, settings) {
  const buckets = bucketsOf(words);
  const random = randomStream(1, 0);
  const shares = Object.fromEntries(buckets.map(({ length }) => [length, 0]));
  for (let n = 0; n < DRAWS; n++) shares[(await drawFrom(buckets, settings, random)).length] += 1 / DRAWS;
  return shares;
}

/** For each length from 3 up: how many words it has, and how many of those are avoided. */
const bucketShapes = fc.array(
  fc
    .integer({ min: 1, max: 4 })
    .chain((size) => fc.record({ size: fc.constant(size), avoided: fc.nat(size) })),
  { minLength: 2, maxLength: 3 },
);

test.each([
  ['normal', 1],
  ['hard', 3],
])('`%s` has the odds of the shortest of %i usable words', async (difficulty, draws) => {
  const property = fc.asyncProperty(bucketShapes, async (shapes) => {
    const groups = shapes.map(({ size }, n) => madeUpWords(size, 3 + n));
    const avoid = groups.flatMap((group, n) => group.slice(0, shapes[n].avoided));
    const usable = shapes.map(({ size, avoided }) => size - avoided);
    fc.pre(sum(usable) > 0);

    const shares = await sharesOf(groups.flat(), { difficulty, avoid });
    const oddsOfAtLeast = (n) => (sum(usable.slice(n)) / sum(usable)) ** draws;
    for (const [n, count] of usable.entries()) {
      const odds = oddsOfAtLeast(n) - oddsOfAtLeast(n + 1);
      expect(Math.abs(shares[3 + n] - odds)).toBeLessThanOrEqual(count === 0 ? 0 : 0.05);
    }
  });
  await fc.assert(property, { ...SEEDED, numRuns: 6 });
});

test('a bucket that is larger than `avoid` can be loses its odds too', async () => {
  const fives = madeUpWords(51, 5);
  const shares = await sharesOf([...fives, ...madeUpWords(49, 6)], {
    difficulty: 'normal',
    avoid: fives.slice(1),
  });
  expect(Math.abs(shares[5] - 0.02)).toBeLessThan(0.012);
});

test.each(['normal', 'hard'])(
  'if every word is avoided, `%s` plays the length of the oldest',
  async (difficulty) => {
    const avoid = ['quiz', 'cat', 'HORSE', 'cat', 'be'];
    const shares = await sharesOf(['be', 'cat', 'horse'], { difficulty, avoid });
    expect([shares[2], shares[3]]).toEqual([0, 0]);
  },
);

test('only a bucket that is drawn is read, and with no `avoid` none is', async () => {
  const [missing, large] = bucketsOf(['a', ...madeUpWords(99, 5)]);
  const draw = (avoid, number, read) =>
    drawBucket([missing, large], { difficulty: 'normal', avoid }, read, () => number);
  const read = async (bucket) => (bucket === missing ? refuse('words_unavailable') : accept(bucket));

  expect(await draw(['a'], 0.011, read)).toEqual(accept(large));
  expect(await draw(['a'], 0.009, read)).toEqual(refuse('words_unavailable'));
  expect(await draw([], 0.009, () => expect.unreachable())).toEqual(accept(missing));
});
