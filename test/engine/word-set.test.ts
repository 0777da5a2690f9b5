import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { countBits, lowestBit } from '../../worker/engine/bits.ts';
import { Bucket } from '../../worker/engine/bucket.ts';
import { isSolved, missesOf, patternOf } from '../../worker/engine/pattern.ts';
import { Words } from '../../worker/engine/words.ts';
import { plainSplit } from '../support/plain-engine.ts';
import { FIVE, LETTERS, madeUpWords } from '../support/words.ts';
import { SEEDED, wordLists } from './arbitraries.ts';

test.each([
  [0b1, 1, 0],
  [0b101000, 2, 3],
  [2 ** 30, 1, 30],
  [2 ** 31 - 1, 31, 0],
])('bits of %i', (bits, count, lowest) => {
  expect([countBits(bits), lowestBit(bits)]).toEqual([count, lowest]);
});

describe('Bucket', () => {
  test('knows where each letter stands', () => {
    const bucket = Bucket.of(FIVE);
    const { holders, first, second } = bucket.indexFor('e');
    expect([bucket.length, bucket.size, bucket.spell(2)]).toEqual([4, 5, 'hazy']);
    expect([...holders]).toEqual([0b11011]);
    expect(FIVE.map((_, word) => first[word] & second[word])).toEqual([0b0100, 0b1000, 0, 0b0100, 0b0110]);
  });

  test.each([
    [[]],
    [['']],
    [['ab', 'c']],
    [['abc', 'd', 'e']],
    [['Ab']],
    [['a{']],
    [['é']],
    [['a'.repeat(32)]],
  ])('refuses %j', (words) => expect(() => Bucket.of(words)).toThrow(RangeError));
});

describe('Words', () => {
  test('splits, keeps and counts as a map of arrays does', () => {
    fc.assert(
      fc.property(wordLists, fc.constantFrom(...LETTERS), (list, letter) => {
        const words = Words.all(Bucket.of(list));
        const families = words.split(letter).map(({ positions, size }) => {
          const kept = words.keep(letter, positions);
          expect(kept.size).toBe(size);
          return [patternOf(list[0].length, [{ letter, positions }]), kept.spell()];
        });
        expect(new Map(families)).toEqual(plainSplit(list, letter));
        expect(words.countWith(letter)).toBe(list.filter((word) => word.includes(letter)).length);
      }),
      SEEDED,
    );
  });

  test('no hit is larger than the ceiling', () => {
    fc.assert(
      fc.property(wordLists, fc.constantFrom(...LETTERS), (list, letter) => {
        const hits = [...plainSplit(list, letter)].filter(([pattern]) => pattern.includes(letter));
        const largest = Math.max(0, ...hits.map(([, family]) => family.length));
        expect(Words.all(Bucket.of(list)).hitCeiling(letter)).toBeGreaterThanOrEqual(largest);
      }),
      SEEDED,
    );
  });

  test('the ceiling counts each remaining word once, by where the letter first stands', () => {
    const words = Words.all(Bucket.of(['ebb', 'eel', 'eye', 'bee', 'pie']));
    expect([words.hitCeiling('e'), words.keep('b', 0).hitCeiling('e'), words.hitCeiling('z')]).toEqual([
      3, 2, 0,
    ]);
  });

  test('picks by index, across blocks', () => {
    const list = madeUpWords(200, 5);
    const without = list.filter((word) => !word.includes('e'));
    const words = Words.all(Bucket.of(list)).keep('e', 0);
    const indexes = [0, 29, 30, 31, without.length - 1];
    expect(words.pick(indexes).spell()).toEqual(indexes.map((index) => without[index]));
    expect(() => words.pick([without.length])).toThrow(RangeError);
  });
});

test('turns spell a pattern and sorted misses', () => {
  const turns = [
    { letter: 'z', positions: 0 },
    { letter: 'e', positions: 0b0110 },
    { letter: 'a', positions: 0 },
  ];
  expect([patternOf(4, turns), missesOf(turns), isSolved(4, turns)]).toEqual(['_ee_', ['a', 'z'], false]);
  expect(isSolved(4, [...turns, { letter: 'p', positions: 0b1001 }])).toBe(true);
});
