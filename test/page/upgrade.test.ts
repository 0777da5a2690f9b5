// What each release stored in the browser.
import { expect, test } from 'vitest';
import { Browser, MINUTE, START } from './browser.ts';
import { newServer } from './server.ts';

const RECORD = 'record:first:normal';

test('the bests of version 0.1 are carried over', async () => {
  const browser = new Browser({ 'best:4:normal': 3, 'best:9:normal': 1, 'best:5:easy': 0 });
  await (await browser.open('/')).type('xyab');
  expect(browser.stored(RECORD)).toEqual({ played: 1, won: 1, winMisses: 2, winsMeasured: 1, best: 1 });
  expect(browser.stored('record:first:easy')).toMatchObject({ played: 0, best: 0 });
});

test('a record of version 0.2 keeps its games, wins and best, and its mean starts afresh', async () => {
  const browser = new Browser({ [RECORD]: { played: 7, won: 4, misses: 50, best: 1, bestGame: 'x' } });
  await (await browser.open('/')).type('xyzab');
  expect(browser.stored(RECORD)).toMatchObject({ played: 8, won: 5, winMisses: 3, winsMeasured: 1, best: 1 });
});

const movedAt = START - MINUTE;
const settings = { list: 'first', length: '2', difficulty: 'normal', maxMisses: '' };
const totals = { won: 4, winMisses: 8, winsMeasured: 4, best: 0 };

/** After a game that was won, one that was watched, and an eighth that has had one miss. */
const STORED = {
  '0.3': ({ won, watched, unfinished }) => ({
    [RECORD]: { played: 7, ...totals },
    played: [won, unfinished],
    counted: [won, watched],
    unfinished: [
      { id: unfinished, query: 'list=first&length=2&difficulty=normal', movedAt },
      { id: 'untouched', query: 'list=first&difficulty=normal', movedAt },
    ],
  }),
  '0.4': ({ won, watched, unfinished }) => ({
    [RECORD]: { played: 8, ...totals },
    games: [
      { id: won, guessedAt: movedAt, settings, isCounted: true, isOver: true },
      { id: watched, isCounted: false, isOver: true },
      { id: unfinished, guessedAt: movedAt, settings, isCounted: true },
    ],
  }),
  '0.5': ({ won, watched, unfinished }) => ({
    [RECORD]: { played: 8, ...totals },
    games: [
      {
        id: won,
        isOwn: true,
        guessedAt: movedAt,
        settings,
        isCounted: true,
        isOver: true,
        moves: ['a', 'b'],
      },
      { id: watched, isOwn: false, isCounted: false, isOver: true, moves: ['a', 'b'] },
      { id: unfinished, isOwn: true, guessedAt: movedAt, settings, isCounted: true, moves: ['x'] },
    ],
  }),
};

function upgraded(version) {
  const server = newServer();
  const [won, watched, unfinished] = ['ab', 'ab', 'x'].map((letters) => {
    const { id } = server.create({ length: 2 });
    server.play(id, letters);
    return id;
  });
  const ids = { won, watched, unfinished };
  return { ...ids, server, browser: new Browser(STORED[version](ids), server) };
}

const VERSIONS = Object.keys(STORED);

test.each(VERSIONS)('the games that version %s saw over are not counted again', async (version) => {
  const { browser, won, watched } = upgraded(version);
  const before = browser.stored(RECORD);
  for (const id of [won, watched, won]) await browser.open(`/#${id}`);
  expect(browser.stored(RECORD)).toEqual(before);
  expect(Object.keys(browser.storage).sort()).toEqual(['games', RECORD]);
});

test.each(VERSIONS)("a game that version %s stored with a guess is the browser's own", async (version) => {
  const { browser, watched, unfinished } = upgraded(version);
  expect((await browser.open(`/#${watched}`)).said).toContain('started elsewhere');
  const tab = await browser.open(`/?length=2#${unfinished}`);
  expect(tab.said).toBe('Guess a letter.');
  await tab.act((page) => page.newGame());
  expect(tab.state.question).toBe('newGame');
});

test.each(VERSIONS.flatMap((version) => ['/', '/?length=2', '/?list=first'].map((path) => [version, path])))(
  'a game begun under version %s comes back at %s, and counts once',
  async (version, address) => {
    const { browser, unfinished } = upgraded(version);
    const tab = await browser.open(address);
    expect(tab.game.id).toBe(unfinished);
    await tab.type('ab');
    await tab.reload();
    expect(browser.stored(RECORD)).toMatchObject({ played: 8, won: 5, winMisses: 9 });
  },
);

test.each(VERSIONS)('a game begun under version %s and finished elsewhere counts once', async (version) => {
  const { server, browser, unfinished } = upgraded(version);
  server.play(unfinished, 'ab');
  for (const address of ['/', `/#${unfinished}`]) await browser.open(address);
  expect(browser.stored(RECORD)).toMatchObject({ played: 8, won: 5 });
});

test('if storage is full, the lists of version 0.3 are kept for a later visit to convert', async () => {
  const { browser, unfinished } = upgraded('0.3');
  browser.storageFault = 'full';
  await browser.open('/');
  browser.storageFault = undefined;

  const tab = await browser.open('/');
  await tab.type('a');
  expect([tab.game.id, browser.stored(RECORD).played]).toEqual([unfinished, 8]);
});

test.each(['{', '-1', '[1,null]', '{"played":"many"}'])(
  'storage that holds %s does no harm',
  async (junk) => {
    const browser = new Browser();
    const names = 'seen:first games played counted unfinished settings clearings best:5:normal'.split(' ');
    for (const name of [RECORD, ...names]) browser.storage.setItem(name, junk);
    await (await browser.open('/')).type('xab');
    expect(browser.stored(RECORD)).toMatchObject({ played: 1, won: 1, best: 1 });
  },
);

test.each(VERSIONS)(
  "New game leaves a game of version %s as it is, since its guesses may be a friend's",
  async (version) => {
    const { server, browser, unfinished } = upgraded(version);
    await (await browser.open('/')).confirm('newGame');
    expect(server.view(unfinished).status).toBe('playing');
  },
);

test("a history entry of version 0.6 still names the tab's game", async () => {
  const { browser, won } = upgraded('0.5');
  const tab = await browser.open('/?length=3');
  tab.entry.state = { id: won, isLinked: false, isOwn: true, hasGuessed: true, sent: 'ab', clearings: 0 };
  await tab.reload();
  expect(tab.game.id).toBe(won);
});
