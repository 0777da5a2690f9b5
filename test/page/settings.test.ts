// The settings of the next game: from a link, from the fields, and from the last visit.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SEEDED } from '../engine/arbitraries.ts';
import { Browser } from './browser.ts';

const CHOICES = { length: '3', difficulty: 'easy', maxMisses: '8' };
const CHOSEN = [3, 'easy', 8];
const NO_APOLOGY = /^The word has/;

const settingsOf = ({ game }) => [game.pattern.length, game.difficulty, game.maxMisses];

test.each([
  ['Length=3&max-misses=6', [3, 'normal', 6], NO_APOLOGY],
  ['LENGTH=03&miss_limit=None&Difficulty=+Easy', [3, 'easy', null], NO_APOLOGY],
  ['length=3&difficulty=easy.', [3, 'easy', null], NO_APOLOGY],
  ['length=3&fbclid=x', [3, 'normal', null], NO_APOLOGY],
  ['length=3&maxMisses=26', [3, 'normal', null], 'Using no limit in place of "26".'],
  ['length=3&difficulty=tough', [3, 'normal', null], 'Using normal difficulty in place of "tough".'],
  ['length=3&list=week-9', [3, 'normal', null], 'Using the list "first" in place of "week-9".'],
  ['length=-5&maxMisses=3', [expect.any(Number), 'normal', 3], "Sorry, the link's length cannot be used."],
  [
    'length=3&lives=3',
    [3, 'normal', null],
    '"lives" is not a setting. Using 3 letters, normal difficulty and no limit.',
  ],
])('the link /?%s', async (query, settings, message) => {
  const tab = await new Browser().open(`/?${query}`);
  expect(tab.said).toMatch(message);
  expect(settingsOf(tab)).toEqual(settings);
});

test('whatever was asked for, the address then holds the settings in use, and nobody hears an apology again', async () => {
  const pairs = [
    'length=2',
    'length=99',
    'list=second',
    'list=gone',
    'difficulty=easy',
    'maxMisses=0',
    'x=1',
  ];
  const query = fc.shuffledSubarray(pairs, { maxLength: 3 }).map((some) => some.join('&'));
  await fc.assert(
    fc.asyncProperty(query, query, async (linked, kept) => {
      const tab = await new Browser({ settings: kept }).open(`/?${linked}`);
      const { choices } = tab;
      const friend = await new Browser().open(tab.address);
      await tab.reload();
      await tab.confirm('newGame');
      for (const one of [tab, friend]) {
        expect([one.choices, one.said]).toEqual([choices, expect.stringMatching(NO_APOLOGY)]);
      }
    }),
    { ...SEEDED, numRuns: 30 },
  );
});

test.each(['/', '/?length=3'])('the address %s stays as it was written', async (address) => {
  expect((await new Browser().open(address)).address).toBe(address);
});

test('choices outlast Back and a reload, even with storage blocked', async () => {
  const browser = new Browser();
  browser.storageFault = 'blocked';
  const tab = await browser.open('/?length=2');
  await tab.confirm('newGame');
  await tab.choose(CHOICES);
  await tab.go(-1);
  await tab.reload();
  expect(settingsOf(tab)).toEqual([2, 'normal', null]);
  await tab.confirm('newGame');
  expect(settingsOf(tab)).toEqual(CHOSEN);
});

test('a link wins over kept choices, which are still there at the next plain visit', async () => {
  const tab = await new Browser().open('/');
  await tab.choose(CHOICES);
  await tab.visit('/?length=2');
  expect(settingsOf(tab)).toEqual([2, 'normal', null]);
  await tab.visit('/?utm_source=mail');
  expect(settingsOf(tab)).toEqual(CHOSEN);
});

test('options that failed to load arrive later, and a choice made meanwhile holds', async () => {
  const browser = new Browser();
  Object.assign(browser.server, { fault: 'unsent', faultyPath: /options/ });
  const tab = await browser.open(`/?length=3#${browser.server.create().id}`);
  await tab.choose({ difficulty: 'easy', maxMisses: '8' });
  expect(tab.options.lengths).toEqual([3]);

  await tab.act(tab.timers.pop());
  expect(tab.options.lengths).toEqual([2, 3]);
  await tab.confirm('newGame');
  expect(settingsOf(tab)).toEqual(CHOSEN);
});

test('when the lists have changed, New game still starts one, says so once, and renews the fields', async () => {
  const browser = new Browser();
  const tab = await browser.open('/');
  await tab.choose({ list: 'second' });
  browser.server.lists = ['first'];
  await tab.confirm('newGame');
  expect(tab.said).toContain('Sorry, the chosen list cannot be used.');
  expect(tab.options.lists).toHaveLength(1);
  await tab.visit('/');
  expect(tab.said).toMatch(NO_APOLOGY);
});
