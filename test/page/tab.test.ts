// Which game a tab shows, case by case. record.test.ts tries the same rule on random sittings.
import { expect, test } from 'vitest';
import { Browser, MINUTE } from './browser.ts';

const ADDRESS = '/?list=first&length=3';

/** Gives what the next load shows: `the same game` or `another game`. */
async function shownAfter(tab, load) {
  const { id } = tab.game;
  await load();
  return tab.game.id === id ? 'the same game' : 'another game';
}

test.each([
  ['nothing', 'another game', (tab) => tab.act()],
  ['what is no letter', 'another game', (tab) => tab.type('7')],
  ['a guess', 'the same game', (tab) => tab.type('x')],
  ['a win', 'the same game', (tab) => tab.type('ab')],
  ['giving up', 'the same game', (tab) => tab.confirm('askToGiveUp')],
  ['showing its link', 'the same game', (tab) => tab.act((page) => page.noteLinkShown())],
  ['opening its link', 'the same game', (tab) => tab.paste(`#${tab.game.id}`)],
  ['a win and New game', 'another game', (tab) => tab.type('ab').then(() => tab.confirm('newGame'))],
])('an hour after %s, a reload shows %s', async (_name, expected, act) => {
  const browser = new Browser();
  const tab = await browser.open(ADDRESS);
  await act(tab);
  browser.now += 60 * MINUTE;
  expect(await shownAfter(tab, () => tab.reload())).toBe(expected);
});

test('with storage blocked, a reload begins a new game', async () => {
  const browser = new Browser();
  browser.storageFault = 'blocked';
  const tab = await browser.open(ADDRESS);
  await tab.type('x');
  expect(await shownAfter(tab, () => tab.reload())).toBe('another game');
});

test('clearing the record in one tab reaches the entries that another has left behind', async () => {
  const browser = new Browser();
  const tab = await browser.open(ADDRESS);
  await tab.type('ab');
  await tab.visit('/?length=2');
  await (await browser.open('/')).confirm('askToClear');
  await tab.go(-1);
  expect(tab.game.guesses).toEqual([]);
});

test("opening the address again lets go of the last visit's game, even if the next one fails to start", async () => {
  const browser = new Browser();
  const tab = await browser.open(ADDRESS);
  await tab.type('ab');
  browser.server.fault = 'unsent';
  await tab.visit(ADDRESS);
  await tab.reload();
  expect(tab.game.guesses).toEqual([]);
});

test("a game's id stays in the address until a game is on the screen", async () => {
  const browser = new Browser();
  const { id } = browser.server.create();
  browser.server.fault = 'unsent';
  const tab = await browser.open(`/#${id}`);
  await tab.choose({ difficulty: 'easy' });
  expect(tab.address).toBe(`/?list=first&difficulty=easy#${id}`);
  await tab.reload();
  expect([tab.game.id, tab.address]).toEqual([id, '/?list=first&difficulty=easy']);
});

/** A friend's game, with a guess in it and other settings chosen since. Only the tab's copy can bring it back. */
async function joined() {
  const browser = new Browser();
  const tab = await browser.open(`${ADDRESS}#${browser.server.create({ length: 3 }).id}`);
  await tab.type('x');
  await tab.choose({ length: '2' });
  return { browser, tab };
}

test.each([
  ['nothing else happens', 'the same game', () => {}],
  [
    'another tab has a later game',
    'the same game',
    async ({ browser }) => (await browser.open('/')).type('x'),
  ],
  ['half an hour passes', 'another game', ({ browser }) => (browser.now += 30 * MINUTE)],
  [
    'the browser cannot tell it from a link',
    'another game',
    ({ browser }) => (browser.hasNavigationApi = false),
  ],
  ['the game is won', 'another game', ({ tab }) => tab.type('ab')],
  ['its list is withdrawn', 'another game', ({ browser }) => (browser.server.lists = ['second'])],
])("if %s, a reload from the browser's error page shows %s", async (_name, expected, act) => {
  const { browser, tab } = await joined();
  await act({ browser, tab });
  expect(await shownAfter(tab, () => tab.reloadAfterOutage())).toBe(expected);
});

test('the copy outlasts a load that fails', async () => {
  const { browser, tab } = await joined();
  const failAndReload = async () => {
    browser.server.fault = 'unsent';
    await tab.reloadAfterOutage();
    await tab.reload();
  };
  expect(await shownAfter(tab, failAndReload)).toBe('the same game');
});

test.each([
  ['the same address', (tab) => tab.address],
  ['another address', () => ADDRESS],
])('the copy is not for a visit to %s', async (_name, addressFor) => {
  const { tab } = await joined();
  expect(await shownAfter(tab, () => tab.visit(addressFor(tab)))).toBe('another game');
});

test('the copy is not for a link to its address, even if that load fails and is tried again', async () => {
  const { browser, tab } = await joined();
  const failAndReload = async () => {
    browser.server.fault = 'unsent';
    await tab.follow(tab.address);
    await tab.reload();
  };
  expect(await shownAfter(tab, failAndReload)).toBe('another game');
});
