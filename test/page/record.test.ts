// The record's three rules, as docs/playing.md states them, against random sittings in two tabs.
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { SEEDED } from '../engine/arbitraries.ts';
import { newServer } from './server.ts';
import { newBrowser, openTab } from './tab.ts';

const MINUTE = 60_000;

/** A browser with two tabs, and beside it the model: the games guessed in, and the games seen over. */
class Sitting {
  server = newServer();
  browser = newBrowser(this.server.fetch);
  tabs = [];
  guessedAt = new Map();
  seenOver = new Set();
  everShown = [];

  async open(tab, address) {
    const { hash, searchParams } = new URL(address, 'http://hangman.test');
    const fails = Boolean(this.server.fault);
    const expected = fails ? undefined : hash.slice(1) || this.comesBack(searchParams);
    this.tabs[tab] = await openTab(this.browser, address);

    const { game } = this.tabs[tab].state;
    if (fails) expect(game).toBeUndefined();
    else if (expected) expect(game.id).toBe(expected);
    else expect(this.everShown).not.toContain(game.id);
  }

  /** Rule 2. Looking for that game shows the browser any later one that has ended elsewhere. */
  comesBack(params) {
    const asked = { list: 'first', difficulty: 'normal', maxMisses: 'null', ...Object.fromEntries(params) };
    const fits = (game) =>
      Object.entries(asked).every(
        ([name, value]) => String({ ...game, length: game.pattern.length }[name]) === value,
      );
    for (const [id, time] of [...this.guessedAt].reverse()) {
      const game = this.server.view(id);
      if (this.browser.now - time >= 30 * MINUTE || (params.size > 0 && !fits(game))) continue;
      if (game.status === 'playing') return id;
      this.seenOver.add(id);
    }
  }

  reload(tab) {
    return this.open(tab, this.tabs[tab].location.href);
  }

  goBack(tab, n) {
    return this.open(tab, `/#${this.everShown[n % this.everShown.length]}`);
  }

  openFriendsGame(tab) {
    return this.open(tab, `/#${this.server.create({}).id}`);
  }

  /** Rule 1. The page cannot tell a request that was never sent from one that was never answered. */
  async guess(tab, letter) {
    const shown = this.tabs[tab].state.game;
    const before = shown && this.server.view(shown.id);
    const isPlayed = before?.status === 'playing' && !before.guesses.includes(letter);
    if (shown?.status === 'playing' && (isPlayed || this.server.fault)) {
      this.guessedAt.delete(shown.id);
      this.guessedAt.set(shown.id, this.browser.now);
    }
    await this.tabs[tab].act((page) => page.guess(letter));
  }

  /** Rule 3. */
  async newGame(tab, isYes) {
    const shown = this.tabs[tab].state.game;
    const isOwn = shown?.status === 'playing' && this.guessedAt.has(shown.id);
    const fails = Boolean(this.server.fault);
    await this.tabs[tab].act((page) => page.newGame());
    expect(this.tabs[tab].state.question).toBe(isOwn ? 'newGame' : undefined);
    if (isOwn) await this.tabs[tab].act((page) => page.answer(isYes));

    const { game } = this.tabs[tab].state;
    if (fails || (isOwn && !isYes)) return expect(game).toEqual(shown);
    expect(this.everShown).not.toContain(game.id);
    if (isOwn) this.seenOver.add(shown.id);
  }

  async giveUp(tab) {
    await this.tabs[tab].act((page) => page.askToGiveUp());
    await this.tabs[tab].act((page) => page.answer(true));
  }

  choose(tab, choices) {
    return this.tabs[tab].act((page) => page.choose(choices));
  }

  async clear(tab) {
    await this.tabs[tab].act((page) => page.askToClear());
    await this.tabs[tab].act((page) => page.answer(true));
    this.guessedAt.clear();
    this.seenOver.clear();
  }

  guessElsewhere(tab, letters) {
    const { game } = this.tabs[tab].state;
    if (game) for (const letter of letters) this.server.play(game.id, letter);
  }

  wait(_tab, minutes) {
    this.browser.now += minutes * MINUTE;
  }

  async step({ name, tab, detail, fault }) {
    const before = this.tabs[tab]?.state.game;
    this.server.fault = fault;
    await this[name](tab, detail);
    const { game } = this.tabs[tab].state;
    if (game) this.everShown.push(game.id);
    if (game?.word && game !== before) this.seenOver.add(game.id);
  }

  expectedRecords() {
    const records = {};
    for (const id of this.guessedAt.keys()) {
      const { list, difficulty, status, incorrect } = this.server.view(id);
      const name = `record:${list}:${difficulty}`;
      const { played, won, winMisses, best } = records[name] ?? { played: 0, won: 0, winMisses: 0 };
      const misses = status === 'won' && this.seenOver.has(id) ? [incorrect.length] : [];
      records[name] = {
        played: played + 1,
        won: won + misses.length,
        winMisses: winMisses + (misses[0] ?? 0),
        best: misses.length > 0 ? Math.min(best ?? Infinity, ...misses) : best,
      };
    }
    return records;
  }
}

function recordsIn({ localStorage }) {
  const names = Object.keys(localStorage).filter((name) => name.startsWith('record:'));
  return Object.fromEntries(
    names.map((name) => {
      const { played, won, winMisses, best } = JSON.parse(localStorage[name]);
      return [name, { played, won, winMisses, best }];
    }),
  );
}

const oneOf = fc.constantFrom;
const choices = fc.record({
  list: oneOf('', '', 'second'),
  length: oneOf('', '2', '3'),
  difficulty: oneOf('normal', 'normal', 'easy'),
  maxMisses: oneOf('', '', '2'),
});
const links = choices.map(
  (all) => `/?${new URLSearchParams(Object.entries(all).filter(([, value]) => value))}`,
);

const step = (weight, name, detail = oneOf(undefined)) => ({
  weight,
  arbitrary: fc.record({
    name: oneOf(name),
    tab: oneOf(0, 0, 0, 1),
    detail,
    fault: oneOf(...Array(10).fill(undefined), 'unsent', 'unanswered'),
  }),
});
const steps = fc.oneof(
  step(16, 'guess', oneOf('a', 'b', 'a', 'b', 'x', 'y')),
  step(4, 'open', links),
  step(2, 'open', oneOf('/')),
  step(2, 'reload'),
  step(2, 'goBack', fc.nat(100)),
  step(1, 'openFriendsGame'),
  step(4, 'newGame', oneOf(true, true, false)),
  step(1, 'giveUp'),
  step(2, 'choose', choices),
  step(2, 'guessElsewhere', oneOf('a', 'ab')),
  step(3, 'wait', oneOf(1, 14, 15, 29, 31)),
  step(1, 'clear'),
);

test('after every step, the stored record is the one that the rules give', async () => {
  let wins = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(steps, { maxLength: 50, size: 'max' }), async (sequence) => {
      const sitting = new Sitting();
      for (const tab of [0, 1]) await sitting.step({ name: 'open', tab, detail: '/?length=2' });
      for (const one of sequence) {
        await sitting.step(one);
        expect(recordsIn(sitting.browser)).toEqual(sitting.expectedRecords());
      }
      wins += Object.values(sitting.expectedRecords()).filter(({ won }) => won > 0).length;
    }),
    { ...SEEDED, numRuns: 150 },
  );
  expect(wins).toBeGreaterThan(25);
});

test('a guess counts if the page is closed before its reply comes', async () => {
  const browser = newBrowser(newServer().fetch);
  const tab = await openTab(browser, '/');
  let whenClosed;
  await tab.act((page) => {
    page.guess('x');
    page.leavePage();
    whenClosed = recordsIn(browser);
  });
  expect(whenClosed).toMatchObject({ 'record:first:normal': { played: 1 } });
  expect(recordsIn(browser)).toEqual(whenClosed);
});

/** What version 0.3 stored after three games, of which the last has had one miss. */
function upgradedBrowser() {
  const server = newServer();
  const [won, watched, unfinished, untouched] = [1, 2, 3, 4].map(() => server.create({ length: 2 }).id);
  for (const letter of 'ab') for (const id of [won, watched]) server.play(id, letter);
  server.play(unfinished, 'x');
  const movedAt = newBrowser().now - MINUTE;
  const browser = newBrowser(server.fetch, {
    'record:first:normal': { played: 7, won: 4, winMisses: 8, winsMeasured: 4, best: 0 },
    played: [won, unfinished],
    counted: [won, watched],
    unfinished: [
      { id: unfinished, query: 'list=first&length=2&difficulty=normal', movedAt },
      { id: untouched, query: 'list=first&difficulty=normal', movedAt },
    ],
  });
  const totals = () => recordsIn(browser)['record:first:normal'];
  return { server, browser, totals, won, watched, unfinished };
}

test('the games that version 0.3 counted or watched are not counted again', async () => {
  const { browser, totals, won, watched } = upgradedBrowser();
  for (const id of [won, watched, won]) await openTab(browser, `/#${id}`);
  expect(totals()).toEqual({ played: 7, won: 4, winMisses: 8, best: 0 });
  expect(Object.keys(browser.localStorage).sort()).toEqual(['games', 'record:first:normal']);
});

test.each(['/', '/?length=2', '/?list=first'])(
  'a game begun under version 0.3 comes back at %s, and counts once',
  async (address) => {
    const { browser, totals, unfinished } = upgradedBrowser();
    const tab = await openTab(browser, address);
    expect([tab.state.game.id, totals().played]).toEqual([unfinished, 7]);
    await tab.act((page) => page.guess('a'));
    expect(totals()).toMatchObject({ played: 8, won: 4 });
    await tab.act((page) => page.guess('b'));
    await openTab(browser, `/#${unfinished}`);
    expect(totals()).toMatchObject({ played: 8, won: 5, winMisses: 9 });
  },
);

test('a game begun under version 0.3 and finished elsewhere counts once, when it is seen', async () => {
  const { server, browser, totals, unfinished } = upgradedBrowser();
  for (const letter of 'ab') server.play(unfinished, letter);
  for (const address of ['/', `/#${unfinished}`]) await openTab(browser, address);
  expect(totals()).toMatchObject({ played: 8, won: 5 });
});

test("a word that comes back begins a new round, unless it ends another player's game", async () => {
  const server = newServer();
  const browser = newBrowser(server.fetch, { 'seen:first': ['aab', 'ab', 'ba'] });
  const seen = () => JSON.parse(browser.localStorage['seen:first']).sort();
  const { id } = server.create({ length: 2 });
  for (const letter of 'ab') server.play(id, letter);
  await openTab(browser, `/?length=2#${id}`);
  expect(seen()).toEqual(['aab', 'ab', 'ba']);

  const tab = await openTab(browser, '/?length=2');
  await tab.act((page) => page.askToGiveUp());
  await tab.act((page) => page.answer(true));
  expect(seen()).toEqual(['aab', tab.state.game.word]);
});

test('if storage is full, the lists of version 0.3 are kept for a later visit to convert', async () => {
  const { browser, totals, unfinished } = upgradedBrowser();
  const storage = Object.getPrototypeOf(browser.localStorage);
  const full = vi.spyOn(storage, 'setItem').mockImplementation(() => {
    throw new Error('Full');
  });
  await openTab(browser, '/');
  full.mockRestore();

  const tab = await openTab(browser, '/');
  await tab.act((page) => page.guess('a'));
  expect([tab.state.game.id, totals().played]).toEqual([unfinished, 8]);
});

test('after 200 games, the oldest is forgotten, and the newest still counts once', async () => {
  const games = Array.from({ length: 200 }, (_, n) => ({ id: `old-${n}`, isOver: true }));
  const browser = newBrowser(newServer().fetch, { games });
  const tab = await openTab(browser, '/');
  for (const letter of 'ab') await tab.act((page) => page.guess(letter));
  expect(recordsIn(browser)).toMatchObject({ 'record:first:normal': { played: 1, won: 1 } });
  expect(JSON.parse(browser.localStorage.games).slice(0, -1)).toEqual(games.slice(1));
});
