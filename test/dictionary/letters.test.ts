import { expect, test } from 'vitest';
import { DEFAULT_DICTIONARY, listNameOf, readWordFile } from '../../dictionary/read/index.ts';
import { LETTERS } from '../../dictionary/read/language.ts';
import { languageOf } from '../../dictionary/read/path.ts';
import { makeList } from '../../dictionary/word-list.ts';
import { inKeys } from '../../worker/engine/alphabet.ts';
import { wordFile } from '../support/scratch.ts';
import { madeUpWords } from '../support/words.ts';

const read = (language, words) => readWordFile(wordFile(words, `${language}.txt`));

test.each([
  ['animales.es.txt', 'animales-es', 'es'],
  ['lists.de/fr.txt', 'fr', 'fr'],
  ['Week 3.v2.txt', 'week-3-v2', undefined],
  ['Tiere.DE.csv', 'tiere-de', 'de'],
  ['verba.la.txt', 'verba-la', 'la'],
  [' words (1).txt', 'words-1', undefined],
  ['E\u0301te\u0301.fr.txt', 'été-fr', 'fr'],
  ['İller.tr.txt', 'iller-tr', 'tr'],
  ['Слова.ru.txt', 'слова-ru', 'ru'],
  ['words.es', 'words', undefined],
  ['words.zz.txt', 'words-zz', undefined],
  ['my.txt', 'my', undefined],
  ['in.txt', 'in', undefined],
  ['___.txt', 'words', undefined],
])('%j is the list %s, in %s', (path, name, language) => {
  expect([listNameOf(path), languageOf(path)]).toEqual([name, language]);
});

test('the default file is the list `english`, by any path', () => {
  for (const path of [DEFAULT_DICTIONARY, 'dictionary/engDictionary.txt']) {
    expect(listNameOf(path)).toBe('english');
  }
});

test.each([
  ['accents that macOS saves apart', 'es', ['cafe\u0301', 'NIN\u0303O'], ['café', 'niño']],
  ['ß in either case', 'de', ['STRAẞE', 'Fuß', 'MASSE', 'Maße'], ['fuß', 'masse', 'maße', 'straße']],
  ['Turkish I and İ', 'tr', ['İNCİ', 'IŞIK', 'I\u0307p'], ['ışık', 'inci', 'ip']],
  ['I and İ in English', 'en', ['İzmir', 'IRIS'], ['iris', 'izmir']],
  ['a final sigma', 'el', ['ΣΟΦΌΣ', 'Ήλιος'], ['ήλιος', 'σοφός']],
  ['stress marks', 'ru', ['молоко\u0301', 'Е\u0308лка', 'чаи\u0306'], ['ёлка', 'молоко', 'чай']],
  ['ligatures and soft hyphens', 'fr', ['ﬂeur', 'ca\u00adfé', 'Œuf'], ['café', 'fleur', 'œuf']],
  ["the language's order", 'sv', ['öl', 'ål', 'zon', 'älg'], ['zon', 'ål', 'älg', 'öl']],
])('spells words truly: %s', async (_name, language, written, words) => {
  expect((await read(language, written)).words).toEqual(words);
});

test('of words that differ only in accents, the first in the file is kept', async () => {
  const written = ['papá', 'año', 'papa', 'ano', 'sábana', 'sabána'];
  expect((await read('es', written)).words).toEqual(['ano', 'año', 'papá', 'sábana']);
  expect((await read('es', written.toReversed())).words).toEqual(['ano', 'año', 'papa', 'sabána']);
});

const A_TO_Z = 'abcdefghijklmnopqrstuvwxyz';

test.each([
  ['en', 'cat', A_TO_Z],
  ['es', 'casa', 'abcdefghijklmnñopqrstuvwxyz'],
  ['sv', 'by', `${A_TO_Z}åäö`],
  ['de', 'hund', 'abcdefghijklmnopqrsßtuvwxyz'],
  ['pl', 'dom', 'aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż'],
  ['et', 'maja', 'abcdefghijklmnopqrsšzžtuvwõäöüxy'],
  ['uk', 'дом', 'абвгґдеєжзиіїйклмнопрстуфхцчшщьюя'],
  ['sr', 'дом', 'абвгдђежзијклљмнњопрстћуфхцчџш'],
  ['sr', 'dom', 'abcčćdđefghijklmnopqrsštuvwxyzž'],
  ['ru', 'дом', 'абвгдежзийклмнопрстуфхцчшщъыьэюя'],
  ['en', 'дом', 'абвгдежзийклмнопрстуфхцчшщъыьэюя'],
  ['el', 'φως', 'αβγδεζηθικλμνξοπρστυφχψω'],
  ['es', 'straße', 'abcdefghijklmnñopqrsßtuvwxyz'],
])('a list in %s that holds only %s has the keys %s', async (language, word, keys) => {
  expect((await read(language, [word])).alphabet.keys).toBe(keys);
});

test('in every language, each of its letters plays a key, whatever the words', () => {
  for (const [tag, letters] of Object.entries(LETTERS)) {
    const { alphabet } = makeList('', tag.slice(0, 2), [letters[0]]);
    expect(inKeys(alphabet, letters), tag).toHaveLength(letters.length);
    expect(makeList('', tag.slice(0, 2), [...letters]).alphabet, tag).toEqual(alphabet);
  }
});

test("in every alphabet, a game's keys give the words in the order that its server gave them", () => {
  for (const [tag, own] of Object.entries(LETTERS)) {
    const letters = [...own, ...{ Latn: 'éčßñ', Cyrl: 'ёіў', Grek: 'ϊ' }[tag.slice(3)]];
    const words = [...letters, ...madeUpWords(100, 2, 1, letters)];
    const served = makeList('', tag.slice(0, 2), words);
    const explained = makeList('', tag.slice(0, 2), words, served.alphabet.keys);
    expect([explained.words, explained.alphabet], tag).toEqual([served.words, served.alphabet]);
  }
});

test.each([
  ['most words', 'en', ['cat', 'дом', 'кот', 'γάτα', 'кoт', '猫'], ['дом', 'кот'], 4],
  ['the language, in a tie', 'ru', ['cat', 'кот'], ['кот'], 1],
])('the script is that of %s', async (_name, language, written, kept, strays) => {
  const { words, skipped } = await read(language, written);
  expect([words, skipped.length]).toEqual([kept, strays]);
});

test('a list may have 48 keys, and no more', async () => {
  const letters = [...'æœßþŋɐɑɒɓɔɕɖɗəɛɠɣɨɩɲʃʊʒ'];
  expect((await read('en', letters.slice(1))).alphabet.keys).toHaveLength(48);
  await expect(read('en', letters)).rejects.toThrow(/need 49 keys \(a to z, or æ, .* the most is 48/);
});
