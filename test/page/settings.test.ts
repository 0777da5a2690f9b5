// The settings of the next game: from a link, from the fields, and from the last visit.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { wantedFrom } from '../../web/settings/wanted.ts';
import { SEEDED } from '../engine/arbitraries.ts';
import { Browser } from './browser.ts';

const CHOICES = { length: '3', difficulty: 'easy', maxMisses: '8' };
const CHOSEN = [3, 'easy', 8];
const NO_APOLOGY = /^The word has/;

const settingsOf = ({ game }) => [game.pattern.length, game.difficulty, game.maxMisses];

const address = { length: '5' };
const linked = { list: 'linked', pattern: '___', difficulty: 'hard', maxMisses: 6 };
const kept = { list: 'kept', maxMisses: '9' };
const resumed = { list: 'resumed', pattern: '____', difficulty: 'easy', maxMisses: null };

test.each([
  ['the address', { address, linked, kept, resumed }, ['', '5', 'normal', '']],
  ['the game whose link was opened', { linked, kept, resumed }, ['linked', '', 'hard', '6']],
  ['the kept ones', { kept, resumed }, ['kept', '', 'normal', '9']],
  ['the game that was resumed', { resumed }, ['resumed', '', 'easy', '']],
  ['the defaults', {}, ['', '', 'normal', '']],
])('the first source that exists gives all the settings: %s', (_name, sources, expected) => {
  const [list, length, difficulty, maxMisses] = expected;
  expect(wantedFrom(sources)).toEqual({ list, length, difficulty, maxMisses });
});

test.each([
  ['Length=3&max-misses=6', [3, 'normal', 6], NO_APOLOGY],
  ['LENGTH=03&miss_limit=None&Difficulty=+Easy', [3, 'easy', null], NO_APOLOGY],
  ['length=3&difficulty=easy.', [3, 'easy', null], NO_APOLOGY],
  ['length=3&fbclid=x&igsh=x&si=x', [3, 'normal', null], NO_APOLOGY],
  ['length=3&mibextid=x&srsltid=x&trk=x&xmt=x', [3, 'normal', null], NO_APOLOGY],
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

test.each([
  ['/', '/?list=first&difficulty=normal'],
  ['/?length=3', '/?list=first&length=3&difficulty=normal'],
])('the address %s stays as it was written, until there are several lists', async (address, named) => {
  const browser = new Browser();
  browser.server.lists = ['first'];
  const tab = await browser.open(address);
  expect(tab.address).toBe(address);
  browser.server.lists = ['first', 'second'];
  await tab.reload();
  expect([tab.address, browser.stored('settings')]).toEqual([named, null]);
});

test('the address plays the list that its sender was playing, whatever its reader once chose', async () => {
  const list = fc.constantFrom('first', 'second');
  const arrival = fc.constantFrom('new game', 'resumed game', "game's link");
  const property = fc.asyncProperty(arrival, list, list, async (how, played, readersList) => {
    const sender = new Browser();
    if (how === 'resumed game') await (await sender.open(`/?list=${played}`)).type('x');
    const link = how === "game's link" ? `#${sender.server.create({ list: played }).id}` : '';
    const tab = await sender.open(`/${link}`);
    const reader = await new Browser({ settings: `list=${readersList}` }).open(tab.address);
    const expected = how === 'new game' ? 'first' : played;
    expect([tab.game.list, reader.game.list]).toEqual([expected, expected]);
  });
  await fc.assert(property, { ...SEEDED, numRuns: 30 });
});

test.each([
  ['/', ['second', 'easy', 8]],
  ['/?utm_source=mail', ['second', 'easy', 8]],
  ['/?maxMisses=3', ['first', 'normal', 3]],
])("a game's link at %s gives the next games %j, which are not kept", async (address, expected) => {
  const browser = new Browser({ settings: 'length=2' });
  const { id } = browser.server.create({ list: 'second', length: 3, difficulty: 'easy', maxMisses: 8 });
  const tab = await browser.open(`${address}#${id}`);
  await tab.reload();
  await tab.confirm('newGame');
  const { list, difficulty, maxMisses } = tab.game;
  expect([list, difficulty, maxMisses, tab.choices.length]).toEqual([...expected, '']);
  expect(browser.stored('settings')).toBe('length=2');

  await tab.choose(CHOICES);
  const { choices } = tab;
  await tab.reload();
  expect(tab.choices).toEqual(choices);
});

test('a game that comes back brings its settings, which are not kept', async () => {
  const browser = new Browser();
  await (await browser.open('/?list=second&length=3&difficulty=easy')).type('x');
  const tab = await browser.open('/');
  expect([tab.address, browser.stored('settings')]).toEqual(['/?list=second&difficulty=easy', null]);
});

test('a game that comes back leaves what the player has chosen since', async () => {
  const browser = new Browser();
  const first = await browser.open('/');
  await first.type('x');
  await first.choose({ list: 'second', difficulty: 'easy' });
  const tab = await browser.open('/');
  expect([tab.game.id, tab.choices, tab.address]).toEqual([first.game.id, first.choices, first.address]);
});

test("a reload does not take the settings of the tab's game", async () => {
  const browser = new Browser();
  browser.server.lists = ['first'];
  const tab = await browser.open('/');
  await tab.type('x');
  await tab.reload();
  expect([tab.game.guesses, tab.address]).toEqual([['x'], '/']);
});

test('a second list is named in the address when the player comes back, but only once there is a game', async () => {
  const browser = new Browser();
  browser.server.lists = ['first'];
  const playing = await browser.open('/');
  browser.server.fault = 'unsent';
  const failed = await browser.open('/');
  browser.server.lists = ['first', 'second'];
  for (const tab of browser.tabs) await tab.act((page) => page.catchUp());
  expect([playing.address, failed.address]).toEqual(['/?list=first&difficulty=normal', '/']);
  expect(failed.options.lists).toHaveLength(2);
});

test.each([
  ['length=99', "the link's length cannot be used"],
  ['lives=3', '"lives" is not a setting'],
])(
  "the mistake %s in a game's link gets its apology with the next game, and once",
  async (query, apology) => {
    const browser = new Browser();
    const tab = await browser.open(`/?${query}#${browser.server.create().id}`);
    const said = [tab.said];
    for (const _ of [1, 2]) {
      await tab.confirm('newGame');
      said.push(tab.said);
    }
    expect(said.map((text) => text.includes(apology))).toEqual([false, true, false]);
  },
);

test("a game's link that failed to load still brings its settings after a reload", async () => {
  const browser = new Browser();
  browser.server.fault = 'unsent';
  const tab = await browser.open(`/#${browser.server.create({ list: 'second' }).id}`);
  await tab.reload();
  expect(tab.choices.list).toBe('second');
});

test('an apology outlasts the letters that were typed before it could be read, and no more', async () => {
  const browser = new Browser();
  const release = browser.server.lag();
  const tab = await browser.open('/?list=weak-3');
  await tab.type('xy');
  await tab.act(release);
  expect(tab.said).toMatch(/^Sorry, the link's list cannot be used.* Sorry, there is no "y".$/);
  await tab.type('z');
  expect(tab.said).toBe('Sorry, there is no "z".');
});

test('choices outlast a reload, even with storage blocked', async () => {
  const browser = new Browser();
  browser.storageFault = 'blocked';
  const tab = await browser.open('/?length=2');
  await tab.choose(CHOICES);
  await tab.reload();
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
  expect(browser.server.requests.filter(({ path }) => path.endsWith('options'))).toHaveLength(1);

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

test("the fields show a link's settings before the options have loaded", async () => {
  const browser = new Browser();
  Object.assign(browser.server, { fault: 'unsent', faultyPath: /options/ });
  const tab = await browser.open('/?length=3&difficulty=easy&maxMisses=8');
  expect(tab.choices).toMatchObject(CHOICES);
});
