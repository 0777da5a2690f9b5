import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { generateDictionary } from '../../dictionary/default/generate.ts';
import { DEFAULT_DICTIONARY } from '../../dictionary/read.ts';

const committed = readFileSync(DEFAULT_DICTIONARY, 'utf8');
const isIn = (word) => committed.includes(`\n${word}\n`);

test('the committed file is what `npm run dictionary` writes', () => {
  expect(generateDictionary().text === committed).toBe(true);
  expect(committed.split('\n').filter((line) => !/^[a-z]{2,}$/.test(line))).toEqual(['']);
});

test('leaves out listed words, their inflections, and what the lists miss', () => {
  expect(
    ['bitch', 'bitched', 'whores', 'hornier', 'sissies', 'midgets', 'pornographic'].filter(isIn),
  ).toEqual([]);
});

test('keeps innocent words that look like them', () => {
  const innocent = [
    'class',
    'assess',
    'butter',
    'cocktail',
    'grapes',
    'spices',
    'swallow',
    'therapist',
    'welfare',
  ];
  expect(innocent.filter(isIn)).toEqual(innocent);
});
