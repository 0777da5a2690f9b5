import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { Random } from './types.ts';
import type { WordSet } from './word-set.ts';

/**
 * One of a seed's many independent streams. A game uses a new stream for each turn, so that it goes on the
 * same way whether or not it was reloaded. Stored `easy` games depend on stream 0 never changing.
 */
export function randomStream(seed: number, stream: number): Random {
  let generator: ReturnType<typeof xoroshiro128plus> | undefined;
  return () => {
    // Set up at the first draw, because jumps are slow and most turns draw nothing.
    if (!generator) {
      generator = xoroshiro128plus(seed);
      for (let jumps = 0; jumps <= stream; jumps++) generator.jump();
    }
    return uniformFloat64(generator);
  };
}

/** One of the words, each as likely as the others. */
export function drawWord(words: WordSet, random: Random): WordSet {
  return words.pick([Math.floor(random() * words.size)]);
}

/** One of the items, each as likely as its weight. There must be at least one. */
export function drawWeighted<T>(items: readonly T[], weightOf: (item: T) => number, random: Random): T {
  const weights = items.map(weightOf);
  let rest = random() * weights.reduce((sum, weight) => sum + weight, 0);
  for (let i = 0; i < items.length - 1; i++) {
    rest -= weights[i]!;
    if (rest < 0) return items[i]!;
  }
  return items.at(-1)!;
}
