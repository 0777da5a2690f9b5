import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { chooseWords, readLabels } from '../../dictionary/default/generate.ts';
import { DEFAULT_DICTIONARY } from '../../dictionary/read.ts';

const committed = readFileSync(DEFAULT_DICTIONARY, 'utf8');
const words = committed.trimEnd().split('\n');
const inList = new Set(words);

test('the committed file is what `npm run dictionary` writes', () => {
  expect(`${chooseWords(readLabels()).words.join('\n')}\n` === committed).toBe(true);
  expect(words.filter((word) => !/^[a-z]{2,}$/.test(word))).toEqual([]);
});

test('offers every length from 2 to 18', () => {
  const lengths = [...new Set(words.map((word) => word.length))].sort((a, b) => a - b);
  expect(lengths).toEqual(Array.from({ length: 17 }, (_, index) => index + 2));
});

test.each([
  ['plurals', 'cats boxes churches quizzes ponies wolves wolfs knives potatoes buildings'],
  ['verb forms', 'jumps carries walked hoped stopped cried agreed pupping dying panicking surplussing'],
  ['comparatives and superlatives', 'taller acuter bigger happier nicest thinnest funniest'],
])('leaves out %s', (_kind, samples) => {
  expect(samples.split(' ').filter((word) => inList.has(word))).toEqual([]);
});

test.each([
  ['plurals', 'news species physics scissors lens bus glass famous always'],
  ['verb forms', 'morning evening ceiling during string hundred sacred speed shed'],
  ['comparatives and superlatives', 'butter corner number teacher soldier forest honest interest'],
])('keeps words that only look like %s', (_kind, samples) => {
  expect(samples.split(' ').filter((word) => !inList.has(word))).toEqual([]);
});
