import { expect, test } from 'vitest';
import { scriptOf } from '../../dictionary/read/language.ts';
import { makeList } from '../../dictionary/word-list.ts';
import { describeKeys, keyFor } from '../../worker/engine/alphabet.ts';

const alphabetWith = (language, letters) => makeList('', language, [letters]).alphabet;

test.each([
  ['en', 'éñ', 'a to z'],
  ['es', 'a', 'a to z, or ñ'],
  ['sv', 'a', 'a to z, or å, ä, ö'],
  ['ru', 'я', 'а to я'],
  ['sr', 'а', 'а to ш'],
  ['el', 'α', 'α to ω'],
])('the keys of %s with %s are described as %s', (language, letters, described) => {
  expect(describeKeys(alphabetWith(language, letters).keys)).toBe(described);
});

test.each([
  ['es', 'ñé', ' Ñ ', 'ñ'],
  ['es', 'ñé', 'n\u0303', 'ñ'],
  ['es', 'ñé', 'É', 'e'],
  ['es', 'ñé', 'á', 'a'],
  ['es', 'ñé', 'à', undefined],
  ['tr', 'ı', 'I', 'ı'],
  ['tr', 'ı', 'İ', 'i'],
  ['de', 'ß', 'ẞ', 'ß'],
  ['de', 'ß', 'SS', undefined],
  ['de', 'ß', 'İ', undefined],
  ['el', 'ς', 'ς', 'σ'],
  ['el', 'ς', 'Σ', 'σ'],
  ['el', 'ς', 'a', undefined],
  ['el', 'ς', '\u2126', undefined],
  ['sv', 'å', '\u212b', undefined],
])('in %s with %s, typing %j plays %j', (language, letters, typed, key) => {
  expect(keyFor(alphabetWith(language, letters), typed)).toBe(key);
});

test.each(['', 'Cat', 'cаt', 'x-ray', '猫', 'שם', 'a\u{1df00}'])('%j is in no script that plays', (word) => {
  expect(scriptOf(word)).toBeUndefined();
});
