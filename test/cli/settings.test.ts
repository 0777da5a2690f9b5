// What the page and the console share of a new game's settings.
import { expect, test } from 'vitest';
import { apologyFor } from '../../web/client/apology.ts';
import { avoidAfter, seenAfter } from '../../web/client/rounds.ts';
import { DEFAULTS, resolve } from '../../web/client/settings.ts';

test('the word that may open the next round is neither the first nor the last of this one', () => {
  const seen = ['cat', 'belt', 'echo', 'dog', 'hazy', 'heal', 'owl'];
  const openers = (length) => new Set(Array.from({ length: 200 }, () => avoidAfter(seen, length)[0]));
  expect([openers(4), openers(undefined)]).toEqual([new Set(['echo', 'hazy']), new Set(seen.slice(1, -1))]);
  expect(avoidAfter(seen, 3)).toEqual(['dog', 'cat', 'belt', 'echo', 'hazy', 'heal', 'owl']);
  expect(avoidAfter(['cat', 'dog'], 3)).toEqual(['cat', 'dog']);
});

test.each([
  ['a new word joins the round', 'hazy', 4, ['cat', 'belt', 'echo', 'hazy']],
  ['a word that comes back begins a round of its length', 'belt', 4, ['cat', 'belt']],
  ['or of the whole list, if no length was asked for', 'belt', undefined, ['belt']],
])('%s', (_name, word, length, after) => {
  expect(seenAfter(['cat', 'belt', 'echo'], word, length)).toEqual(after);
});

test.each([
  ['animales', 'animales-es'],
  ['week-1', 'week-1'],
  ['Week 10', 'week-10'],
  ['colores', undefined],
  ['anim', undefined],
])('the name %s finds the list %s', (list, found) => {
  const names = ['week-1-fr', 'week-1', 'week-10', 'animales-es', 'colores-es', 'colores-fr'];
  const options = { lists: names.map((name) => ({ name, lengths: [] })), difficulties: ['normal'] };
  expect(resolve({ ...DEFAULTS, list }, options)).toMatchObject({
    list: { name: found ?? names[0] },
    refused: found ? [] : ['list'],
  });
});

test.each([
  ['week-1', 'There is no list "week-1". Using the list "week-1-extra".'],
  ['Week 1 Extra', ''],
  ['animales', ''],
  ['verbs', 'There is no list "verbs". Using the list "verbs-past-fr".'],
  ['verbs-past', ''],
  ['how', 'There is no list "how". Using the list "how-to".'],
])('a list is played unannounced only if %s lacks no more than its language code', (list, apology) => {
  const languages = { 'week-1-extra': 'en', 'animales-es': 'es', 'verbs-past-fr': 'fr', 'how-to': 'en' };
  const lists = Object.entries(languages).map(([name, language]) => ({ name, language, lengths: [] }));
  const used = resolve({ ...DEFAULTS, list }, { lists, difficulties: ['normal'] });
  expect(apologyFor("the link's", used)).toBe(apology);
});
