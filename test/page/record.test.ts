// Which game a tab shows, and what the record makes of it: the rules of docs/playing.md, against random sittings.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SEEDED } from '../engine/arbitraries.ts';
import { Browser, MINUTE } from './browser.ts';

/** A browser with two tabs, and beside it the model. */
class Sitting {
  browser = new Browser();
  server = this.browser.server;
  everShown = new Set();
  friendsGames = new Set();
  /** What New game has done with the games in play that it has left. */
  fates = new Set();
  /** The tab's game, for each entry of a history. */
  gameOfEntry = new Map();
  /** For each tab, its game and address when it last had them. */
  copies = new Map();

  constructor() {
    this.forget();
  }

  /** All that clearing the record forgets. */
  forget() {
    this.created = new Set();
    this.guessedAt = new Map();
    this.sent = new Set();
    this.seenOver = new Set();
    this.known = new Set();
  }

  /** The three steps. `entry` is the one that the tab is about to load. */
  async arrive(tab, { url, state, isPushed }, tabsGame, navigate) {
    const fails = Boolean(this.server.fault);
    const named = url.hash.slice(1) || (this.known.has(tabsGame) && tabsGame);
    const copy = this.copies.get(tab);
    const mayBeLost = state === null && !isPushed;
    const lost = mayBeLost && copy?.href === url.href ? copy.id : '';
    const expected = named || this.comesBack(url.searchParams, lost);
    await navigate();
    if (fails) {
      if (!named && !mayBeLost) this.setTabsGame(tab, '');
      return expect([tab.game, tab.entry.url.hash]).toEqual([undefined, url.hash]);
    }
    if (!expected) return this.expectNewGame(tab);
    expect(tab.game.id).toBe(expected);
    this.setTabsGame(tab, expected);
  }

  setTabsGame(tab, id) {
    this.gameOfEntry.set(tab.entry, id);
    this.copies.set(tab, { id, href: tab.entry.url.href });
  }

  comesBack(params, lost) {
    const first = this.server.lists[0];
    const list = this.server.lists.includes(params.get('list')) ? params.get('list') : first;
    const asked = { difficulty: 'normal', maxMisses: 'null', ...Object.fromEntries(params), list };
    const fits = (game) =>
      Object.entries(asked).every(
        ([name, value]) => String({ ...game, length: game.pattern.length }[name]) === value,
      );
    const waiting = [...this.guessedAt]
      .filter(([id, time]) => this.browser.now - time < 30 * MINUTE && !this.seenOver.has(id))
      .map(([id]) => this.server.view(id))
      .filter((game) => this.server.lists.includes(game.list));
    if (waiting.some(({ id }) => id === lost)) return lost;
    return waiting.findLast((game) => this.created.has(game.id) && (params.size === 0 || fits(game)))?.id;
  }

  expectNewGame(tab) {
    const { id } = tab.game;
    expect([this.everShown.has(id), this.friendsGames.has(id)]).toEqual([false, false]);
    this.created.add(id);
    this.setTabsGame(tab, '');
  }

  open(tab, address = tab.address) {
    const url = new URL(address, tab.entry.url);
    const entry = url.href === tab.entry.url.href ? tab.entry : { url, isPushed: true };
    return this.arrive(tab, entry, '', () => tab.visit(address));
  }

  followLinkToSameAddress(tab) {
    return this.arrive(tab, { url: tab.entry.url, isPushed: true }, '', () => tab.follow(tab.address));
  }

  openOldLink(tab, n) {
    const fragment = `#${[...this.everShown][n % this.everShown.size]}`;
    return this.arrive(tab, { url: new URL(fragment, tab.entry.url) }, '', () => tab.paste(fragment));
  }

  openFriendsGame(tab) {
    const { id } = this.server.create();
    this.friendsGames.add(id);
    return this.open(tab, `/#${id}`);
  }

  /** A list is withdrawn or comes back, and both tabs are opened again. */
  async restartServer(_tab, lists) {
    this.server.lists = lists;
    for (const tab of this.browser.tabs) {
      await this.open(tab, '/');
      this.look(tab);
    }
  }

  reload(tab) {
    return this.arrive(tab, tab.entry, this.gameOfEntry.get(tab.entry), () => tab.reload());
  }

  outage(tab) {
    this.gameOfEntry.delete(tab.entry);
    return this.arrive(tab, { url: tab.entry.url, state: null }, '', () => tab.reloadAfterOutage());
  }

  async go(tab, steps) {
    const entry = tab.entries[tab.at + steps];
    if (entry) await this.arrive(tab, entry, this.gameOfEntry.get(entry), () => tab.go(steps));
  }

  share(tab) {
    if (tab.game) this.setTabsGame(tab, tab.game.id);
    return tab.act((page) => page.noteLinkShown());
  }

  /** The page cannot tell a request that was never sent from one that was never answered. */
  async guess(tab, letter, isUnanswered = Boolean(this.server.fault)) {
    if (tab.game?.status === 'playing') this.setTabsGame(tab, tab.game.id);
    if (tab.game?.status === 'playing' && !this.seenOver.has(tab.game.id)) {
      const { id, status, guesses } = this.server.view(tab.game.id);
      if (isUnanswered || (status === 'playing' && !guesses.includes(letter))) {
        this.guessedAt.delete(id);
        this.guessedAt.set(id, this.browser.now);
        if (!tab.game.guesses.includes(letter)) this.sent.add(id + letter);
      }
    }
    await tab.type(letter);
  }

  /** The reply to the guess comes only after the next thing that the player does. */
  async guessAnd(tab, [letter, next]) {
    const release = this.server.lag();
    await this.guess(tab, letter, true);
    Object.assign(this.server, { lagging: undefined, fault: undefined });
    await (next === 'reopen' ? this.open(tab) : this.clear(this.browser.tabs[next]));
    await tab.act(release);
  }

  async newGame(tab, [isYes, guessedMeanwhile]) {
    const { game: shown } = tab;
    if (shown?.status !== 'playing' || !this.guessedAt.has(shown.id)) {
      return this.expectNextGame(tab, (page) => page.newGame());
    }

    // The page catches up as it asks. Any fault is kept for what follows the answer.
    const { fault } = this.server;
    this.server.fault = undefined;
    await tab.act((page) => page.newGame());
    expect(tab.game).toEqual(this.server.view(shown.id));
    expect(tab.state.question).toBe(tab.game.word ? undefined : 'newGame');
    if (tab.game.word) return this.fates.add('over elsewhere');

    this.guessElsewhere(tab, guessedMeanwhile);
    this.server.fault = fault;
    if (isYes) return this.expectNextGame(tab, (page) => page.answer(true));
    await tab.act((page) => page.answer(false));
    expect(tab.game).toMatchObject({ id: shown.id, status: 'playing' });
  }

  /** The game that is left is given up only if it is this browser's alone. */
  async expectNextGame(tab, act) {
    const { game: shown, entry } = tab;
    const fails = Boolean(this.server.fault);
    const before = shown && this.server.view(shown.id);
    await tab.act(act);
    if (fails) return expect(tab.game).toEqual(shown);
    this.expectNewGame(tab);
    if (!shown) return;

    const { id, status, guesses } = before;
    const isOwnInPlay = this.created.has(id) && status === 'playing';
    const isUntouched = isOwnInPlay && guesses.length === 0 && !this.guessedAt.has(id);
    const isGivenUp = isOwnInPlay && !isUntouched && guesses.every((letter) => this.sent.has(id + letter));
    expect(tab.entry).toBe(entry);
    expect(this.server.view(id)).toMatchObject(isGivenUp ? { status: 'lost' } : before);

    if (this.created.has(id) && this.server.view(id).word) this.seenOver.add(id);
    // A game that was left for a new one does not come back.
    if (this.guessedAt.has(id)) this.guessedAt.set(id, 0);
    if (isOwnInPlay && !isUntouched) this.fates.add(isGivenUp ? 'given up' : 'left to others');
    if (isUntouched) this.fates.add('untouched');
  }

  giveUp(tab) {
    if (tab.game?.status === 'playing') this.setTabsGame(tab, tab.game.id);
    return tab.confirm('askToGiveUp');
  }

  async choose(tab, choices) {
    const { address } = tab;
    await tab.choose(choices);
    if (tab.address !== address) this.setTabsGame(tab, this.gameOfEntry.get(tab.entry));
  }

  async clear(tab) {
    const fails = Boolean(this.server.fault);
    await tab.confirm('askToClear');
    this.forget();
    for (const one of this.browser.tabs) {
      if (one === tab && !fails) this.expectNewGame(one);
      else expect(one.game).toBeUndefined();
    }
  }

  guessElsewhere({ game }, letters) {
    if (game) this.server.play(game.id, letters);
  }

  wait(_tab, minutes) {
    this.browser.now += minutes * MINUTE;
  }

  /** Takes in what a tab shows. */
  look({ game, address }) {
    if (!game) return;
    expect(address).not.toMatch(/#|deadbeef/);
    this.everShown.add(game.id);
    this.known.add(game.id);
    if (game.word) this.seenOver.add(game.id);
  }

  async step({ name, tab, detail, fault }) {
    this.server.fault = fault;
    await this[name](this.browser.tabs[tab], detail);
    for (const one of this.browser.tabs) this.look(one);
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

  storedRecords() {
    const names = Object.keys(this.browser.storage).filter((name) => name.startsWith('record:'));
    return Object.fromEntries(
      names.map((name) => {
        const { played, won, winMisses, best } = this.browser.stored(name);
        return [name, { played, won, winMisses, best }];
      }),
    );
  }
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
const letters = oneOf('a', 'b', 'a', 'b', 'x', 'y');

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
  step(20, 'guess', letters),
  step(3, 'guessAnd', fc.tuple(letters, oneOf('reopen', 'reopen', 'reopen', 0, 1))),
  step(4, 'open', links),
  step(2, 'open', oneOf('/')),
  step(1, 'open'),
  step(2, 'followLinkToSameAddress'),
  step(4, 'reload'),
  step(3, 'outage'),
  step(1, 'share'),
  step(4, 'go', oneOf(-1, -1, -2, 1)),
  step(2, 'openOldLink', fc.nat(100)),
  step(2, 'openFriendsGame'),
  step(6, 'newGame', fc.tuple(oneOf(true, true, false), oneOf('', '', '', 'y'))),
  step(1, 'giveUp'),
  step(2, 'choose', choices),
  step(4, 'guessElsewhere', oneOf('a', 'x', 'ab')),
  step(3, 'wait', oneOf(1, 14, 15, 29, 31)),
  step(1, 'restartServer', oneOf(['second'], ['first'], ['first', 'second'])),
  step(1, 'clear'),
);

test('after every step, each tab has the game that the rules give, and so does the record', async () => {
  let wins = 0;
  const fates = [];
  await fc.assert(
    fc.asyncProperty(fc.array(steps, { maxLength: 50, size: 'max' }), async (sequence) => {
      const sitting = new Sitting();
      for (const _ of [0, 1]) {
        const tab = await sitting.browser.open('/?length=2');
        sitting.expectNewGame(tab);
        sitting.look(tab);
      }
      for (const one of sequence) {
        await sitting.step(one);
        expect(sitting.storedRecords()).toEqual(sitting.expectedRecords());
      }
      wins += Object.values(sitting.expectedRecords()).filter(({ won }) => won > 0).length;
      fates.push(...sitting.fates);
    }),
    { ...SEEDED, numRuns: 100 },
  );
  expect(wins).toBeGreaterThan(10);
  expect(new Set(fates)).toEqual(new Set(['untouched', 'given up', 'left to others', 'over elsewhere']));
});

test('a best is new only if it beats an earlier one', async () => {
  const browser = new Browser();
  const tab = await browser.open('/');
  const isNewBest = [];
  for (const letters of ['xyab', 'xyab', 'xab', 'xyzab']) {
    await tab.type(letters);
    isNewBest.push(browser.stored('record:first:normal').bestGame === tab.game.id);
    await tab.confirm('newGame');
  }
  expect(isNewBest).toEqual([false, false, true, false]);
});

test('clearing leaves the settings, and what other programs have stored', async () => {
  const browser = new Browser({ theirs: 1, settings: 'length=3' });
  const tab = await browser.open('/');
  await tab.type('ab');
  await tab.confirm('askToClear');
  expect(tab.said).toContain('The record is cleared.');
  expect(Object.keys(browser.storage).sort()).toEqual(['clearings', 'games', 'settings', 'theirs']);
});

test('only the tab that clears the record begins a game, and the others store nothing', async () => {
  const browser = new Browser();
  const [tab, playing, asking] = [await browser.open('/'), await browser.open('/'), await browser.open('/')];
  await asking.act((page) => page.askToGiveUp());
  const release = browser.server.lag();
  await playing.type('xy');

  await tab.confirm('askToClear');
  await playing.act(release);
  for (const other of [playing, asking]) {
    expect(other.state).toMatchObject({ game: undefined, waiting: [], question: undefined });
    expect(other.said).toBe('The record is cleared. Press New game to play.');
  }
  expect(browser.stored('games')).toEqual([{ id: tab.game.id, isOwn: true, moves: [] }]);
});

test("a tab keeps the game that it begins after another tab's clearing", async () => {
  const browser = new Browser();
  const [tab, other] = [await browser.open('/'), await browser.open('/')];
  await tab.confirm('askToClear');
  await other.act((page) => page.newGame());
  const { id } = other.game;
  await tab.type('x');
  expect(other.game?.id).toBe(id);
});

test('after 200 games, the oldest is forgotten, and the newest still counts once', async () => {
  const games = Array.from({ length: 200 }, (_, n) => ({ id: `old-${n}`, isOwn: true, isOver: true }));
  const browser = new Browser({ games });
  const tab = await browser.open('/');
  await tab.type('ab');
  expect(browser.stored('record:first:normal')).toMatchObject({ played: 1, won: 1 });
  expect(browser.stored('games').slice(0, -1)).toEqual(games.slice(1));
});
