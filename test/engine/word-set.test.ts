import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ENGLISH } from '../../worker/engine/alphabet.ts';
import { countBits, lowestBit } from '../../worker/engine/bits.ts';
import { incorrectOf, isSolved, patternOf } from '../../worker/engine/pattern.ts';
import { WordSet } from '../../worker/engine/word-set.ts';
import { bucketOf } from '../support/engine.ts';
import { plainSplit } from '../support/plain-engine.ts';
import { LETTERS, madeUpWords } from '../support/words.ts';
import { SEEDED, wordLists } from './arbitraries.ts';

test.each([
  [0b1, 1, 0],
  [0b101000, 2, 3],
  [2 ** 30, 1, 30],
  [2 ** 31 - 1, 31, 0],
])('bits of %i', (bits, count, lowest) => {
  expect([countBits(bits), lowestBit(bits)]).toEqual([count, lowest]);
});

describe('a bucket', () => {
  test.each([
    [[]],
    [['']],
    [['ab', 'c']],
    [['abc', 'd', 'e']],
    [['Ab']],
    [['a{']],
    [['é']],
    [['a'.repeat(32)]],
  ])('refuses %j', (words) => expect(() => WordSet.of(words, ENGLISH)).toThrow(RangeError));
});

describe('a set of words', () => {
  test('splits, keeps and counts as a map of arrays does', () => {
    fc.assert(
      fc.property(wordLists, fc.constantFrom(...LETTERS), (list, letter) => {
        const words = bucketOf(list);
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

  test('plays by key, and keeps the true spellings', () => {
    const words = bucketOf(['bébé', 'cafe', 'kéfé', 'œufs', 'việt'], 'fr');
    expect(words.keep('e', 0b0101).spell()).toEqual(['bébé', 'kéfé']);
    expect([words.countWith('e'), words.countWith('œ'), words.countWith('o')]).toEqual([4, 1, 0]);
    expect(['BEBE', 'café', 'viet', 'face', 'caf', '7'].map((text) => words.find(text))).toEqual([
      'bébé',
      'cafe',
      'việt',
      undefined,
      undefined,
      undefined,
    ]);
  });

  test('keeps 48 keys apart', () => {
    const keys = [...LETTERS, ...'αβγδεζηθικλμνξοπρστυφχ'];
    const list = madeUpWords(500, 31, 1, keys);
    const words = WordSet.of(list, { ...ENGLISH, keys: keys.join('') });
    for (const letter of keys) {
      const families = words
        .split(letter)
        .map(({ positions }) => [
          patternOf(31, [{ letter, positions }]),
          words.keep(letter, positions).spell(),
        ]);
      expect(new Map(families)).toEqual(plainSplit(list, letter));
    }
  });

  test('picks by index, across blocks', () => {
    const list = madeUpWords(200, 5);
    const without = list.filter((word) => !word.includes('e'));
    const words = bucketOf(list).keep('e', 0);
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
  expect([patternOf(4, turns), incorrectOf(ENGLISH, turns), isSolved(4, turns)]).toEqual([
    '_ee_',
    ['a', 'z'],
    false,
  ]);
  expect(isSolved(4, [...turns, { letter: 'p', positions: 0b1001 }])).toBe(true);
});
