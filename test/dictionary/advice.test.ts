// Each test is refused, follows the advice that it is given, and gets its words.
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { DEFAULT_DICTIONARY } from '../../dictionary/read/index.ts';
import { wordsOf } from './parse.ts';

function refusalOf(content, options) {
  try {
    return `Not refused: ${wordsOf(content, options)}`;
  } catch (error) {
    return error.message;
  }
}

test.each([
  ['spanish.csv', 'el perro,dog\nel gato,cat', 'spanish.es.csv', 'perro gato'],
  ['Italian nouns.csv', 'la casa,house\nla sedia,chair', 'Italian nouns.it.csv', 'casa sedia'],
  ['unit.txt', 'Tiere\nder Hund\ndie Katze\ndas Pferd', 'unit.de.txt', 'hund katze pferd'],
  ['verbes.csv', "se laver;to wash\ns'asseoir;to sit", 'verbes.fr.csv', 'laver asseoir'],
  ['polish.txt', iconv.encode('koń\nkość\nręka\nkot', 'cp1250'), 'polish.pl.txt', 'koń kość ręka kot'],
  ['wide.csv', 'english,german,note\nhouse,Haus,easy\ndog,Hund,pet', 'wide.en.csv', 'house dog'],
  ['german.csv', 'english,german,note\nhouse,Haus,easy\ndog,Hund,pet', 'german.de.csv', 'haus hund'],
  ['Bulgarian.txt', iconv.encode('къща\nкуче', 'cp1251'), 'Bulgarian.bg.txt', 'къща куче'],
  ['tr.txt', 'TRICK\nTRAIN', 'tr.en.txt', 'trick train'],
  ['tr.txt', 'KIZ\nALTI', 'words.tr.txt', 'kız altı'],
  ['az.csv', 'QIZ\nALTI', 'words.az.csv', 'qız altı'],
  [DEFAULT_DICTIONARY, 'el perro\nel gato', 'dictionary/lists/words.es.txt', 'perro gato'],
  [DEFAULT_DICTIONARY, iconv.encode('año\nniño', 'cp1252'), 'dictionary/lists/words.es.txt', 'año niño'],
])('a better name, %#: %s', (name, content, better, words) => {
  for (const isBuilt of [true, false]) expect(refusalOf(content, { name, isBuilt })).toContain(` ${better}`);
  expect(wordsOf(content, { name: better })).toBe(words);
});

test('tr.txt needs no other name if its I is not in doubt', () => {
  expect(wordsOf('KIZ\nÇAY', { name: 'tr.txt' })).toBe('kız çay');
  expect(wordsOf('kedi\nELMA', { name: 'tr.txt' })).toBe('kedi elma');
});

const keeping = (text, columns) =>
  text.replace(/.+/g, (line) => columns.map((column) => line.split(',')[column - 1]).join());

test.each([
  ['to run,correr\nto jump,saltar', 'give --column 2', 'make it the first', [2, 1]],
  ['English,Translation\nrun,correr\njump,saltar', 'give --column 2', 'make it the first', [2, 1]],
  ['run,correr,courir\njump,saltar,sauter', 'with --column', 'keep only the column to play', [2]],
  [
    'run,correr (v.),courir\njump,saltar,sauter',
    'with --column',
    'only two, with the column to play first',
    [2, 1],
  ],
])('the second column of %j', (text, withFlag, withoutFlag, kept) => {
  expect(refusalOf(text, { language: 'es' })).toContain(withFlag);
  expect(wordsOf(text, { language: 'es', column: 2 })).toBe('correr saltar');

  const inBuild = refusalOf(text, { language: 'es', isBuilt: true });
  expect([inBuild.includes(withoutFlag), inBuild.includes('--')]).toEqual([true, false]);
  expect(wordsOf(keeping(text, kept), { language: 'es', isBuilt: true })).toBe('correr saltar');
});

test('a grid of words is told both ways, briefly however wide it is', () => {
  const row = Array(90).fill('pear').join();
  const refusal = refusalOf(`${row}\n${row}`);
  expect(refusal).toMatch(/90 columns.*one column.*one word on each line/);
  expect(refusal.length).toBeLessThan(200);
});

test('a column headed "word" in another language than the list gives way to one that is headed as advised', () => {
  const options = { language: 'ru', isBuilt: true };
  expect(refusalOf('Word,Meaning\ndog,собака\ncat,кошка', options)).toContain(
    'head the Russian words "Russian"',
  );
  expect(wordsOf('Word,Russian\ndog,собака\ncat,кошка', options)).toBe('собака кошка');
});
