import { expect, test } from 'vitest';
import { alphabetOf, describeKeys, ENGLISH, keyFor, scriptOf } from '../../worker/engine/alphabet.ts';

const alphabetWith = (language, letters) => alphabetOf(language, scriptOf(letters), new Set(letters));

test.each([
  ['en', 'éñ', ENGLISH.keys, { é: 'e', ñ: 'n' }, 'a to z'],
  ['es', 'éñü', 'abcdefghijklmnñopqrstuvwxyz', { é: 'e', ü: 'u' }, 'a to z, or ñ'],
  ['fr', 'œéç', 'abcdefghijklmnoœpqrstuvwxyz', { é: 'e', ç: 'c' }, 'a to z, or œ'],
  ['de', 'ßä', 'abcdefghijklmnopqrsßtuvwxyz', { ä: 'a' }, 'a to z, or ß'],
  ['sv', 'öéäå', `${ENGLISH.keys}åäö`, { é: 'e' }, 'a to z, or å, ä, ö'],
  ['tr', 'şâı', 'abcdefghıijklmnopqrsştuvwxyz', { â: 'a' }, 'a to z, or ı, ş'],
  ['ru', 'ёй', 'абвгдежзийклмнопрстуфхцчшщъыьэюя', { ё: 'е' }, 'а to я'],
  ['el', 'άς', 'αβγδεζηθικλμνξοπρστυφχψω', { ά: 'α', ς: 'σ' }, 'α to ω'],
])('the keys of %s', (language, letters, keys, accents, described) => {
  expect(alphabetWith(language, letters)).toEqual({ language, keys, accents });
  expect(describeKeys(keys)).toBe(described);
});

test.each([
  ['es', 'ñé', ' Ñ ', 'ñ'],
  ['es', 'ñé', 'n\u0303', 'ñ'],
  ['es', 'ñé', 'É', 'e'],
  ['es', 'ñé', 'á', undefined],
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
