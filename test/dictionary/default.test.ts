// These test what the generator chooses. engDictionary.txt is the owner's, and may hold any words.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { chooseWords, LABELS as labels } from '../../dictionary/default/generate.ts';

const { words } = chooseWords();
const inList = new Set(words);

const present = (samples) => samples.split(' ').filter((word) => inList.has(word));
const absent = (samples) => samples.split(' ').filter((word) => !inList.has(word));

test('`npm run dictionary` has been run since the lists last changed', () => {
  const stamp = readFileSync(new URL('../../dictionary/default/written.sha256', import.meta.url), 'utf8');
  expect(
    createHash('sha256')
      .update(`${words.join('\n')}\n`)
      .digest('hex'),
  ).toBe(stamp.trim());
  expect(words.filter((word) => !/^[a-z]{2,}$/.test(word))).toEqual([]);
});

test('offers every length from 2 to 18', () => {
  const lengths = [...new Set(words.map((word) => word.length))].sort((a, b) => a - b);
  expect(lengths).toEqual(Array.from({ length: 17 }, (_, index) => index + 2));
});

test.each(['ing', 'ed', 'est'])('under one word in a hundred ends in -%s', (ending) => {
  expect(words.filter((word) => word.endsWith(ending)).length).toBeLessThan(words.length / 100);
});

test.each([
  ['plurals', 'cats boxes churches quizzes ponies wolves wolfs knives potatoes buildings'],
  ['verb forms', 'jumps carries walked hoped stopped cried agreed pupping dying panicking surplussing'],
  ['comparatives and superlatives', 'taller acuter bigger happier nicest thinnest funniest'],
  ['participles with no verb of their own', 'unfinished unwanted uninteresting unsuspecting'],
  ['inflections whose stem is unfit', 'bitched whores hornier sissies murdering killers'],
  ['non-words', 'cs em ms mu re gonna multi weest whiskys'],
  ['sex', 'necrophilia foreplay stripper muff lascivious contraceptive pornographic lusty virginity'],
  ['slurs and insults', 'coloreds cretin cretinous midget hunchback leper madman savagely stupidity'],
  ['drugs', 'heroin opium morphine amphetamine junkie overdose cigarette vodka drunkenness'],
  ['gore', 'noose genocide behead dismember mutilation strangulation suicidal murderous corpse'],
])('leaves out %s', (_kind, samples) => {
  expect(present(samples)).toEqual([]);
});

test.each([
  ['plurals', 'news species physics scissors lens bus glass famous always'],
  ['verb forms', 'morning evening ceiling during string hundred sacred speed shed'],
  ['comparatives and superlatives', 'butter corner number teacher soldier forest honest priest'],
])('keeps words that only look like %s', (_kind, samples) => {
  expect(absent(samples)).toEqual([]);
});

test('leaves out the words built on an unfit stem', () => {
  const stems = /sex|porn|erotic|murder|homicid|suicid|tortur|mutilat|slave|drunk|alcohol|idiot|stupid/;
  expect(words.filter((word) => stems.test(word))).toEqual([]);
});

test('keeps innocent words that look unfit', () => {
  expect(absent('class assess cocktail grape spice skill swallow therapist title welfare')).toEqual([]);
});

describe.each(Object.keys(labels))('%s.txt', (name) => {
  const text = readFileSync(new URL(`../../dictionary/default/${name}.txt`, import.meta.url), 'utf8');
  const groups = text.split(/^#.*/m).map((group) => group.match(/\S+/g) ?? []);

  test('has sorted groups, and no word twice', () => {
    for (const group of groups) expect(group).toEqual([...group].sort());
    expect(groups.flat()).toEqual([...labels[name]]);
  });

  test('has no entry that changes nothing', () => {
    const without = new Set(chooseWords({ ...labels, [name]: new Set() }).words);
    expect(groups.flat().filter((word) => without.has(word) === inList.has(word))).toEqual([]);
  });
});
