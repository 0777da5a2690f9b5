// The words that the browser has seen, which new games leave out.
import { expect, test } from 'vitest';
import { Browser } from './browser.ts';
import { WORDS } from './server.ts';

const ALL = Object.values(WORDS).flat();

const lastAvoid = ({ server }) => server.requests.findLast(({ body }) => body.avoid).body.avoid;

test.each([
  ['/?length=3', WORDS[3], undefined],
  ['/', ALL, 'blocked'],
])('each round at %s has every word, in a new order, and none twice running', async (address, all, fault) => {
  const browser = new Browser();
  browser.storageFault = fault;
  const tab = await browser.open(address);
  const words = [];
  while (words.length < 3 * all.length) {
    await tab.type('ab');
    words.push(tab.game.word);
    await tab.confirm('newGame');
  }
  const rounds = [0, 1, 2].map((n) => words.slice(n * all.length, (n + 1) * all.length));
  for (const round of rounds) expect(round.toSorted()).toEqual(all.toSorted());
  expect(rounds[1]).not.toEqual(rounds[0]);
  expect(rounds[2]).not.toEqual(rounds[1]);
  expect(words.filter((word, n) => word === words[n - 1])).toEqual([]);
});

test.each([
  ['/?length=2', '', WORDS[3]],
  ['/', '2', []],
])(
  'the round that begins is the one that %s asked for, whatever the fields say later',
  async (address, length, kept) => {
    const browser = new Browser({ 'seen:first': ALL });
    const tab = await browser.open(address);
    await tab.type('x');
    await tab.choose({ length });
    await tab.reload();
    await tab.confirm('askToGiveUp');
    expect(browser.stored('seen:first')).toEqual([...kept, tab.game.word]);
  },
);

test("a friend's game, or a second tab's, can end on a word that was seen, and forgets none", async () => {
  const browser = new Browser({ 'seen:first': ['ab', 'aab'] });
  const addresses = ['/?length=2', '/?length=2', `/#${browser.server.create({ length: 2 }).id}`];
  const tabs = [];
  for (const address of addresses) tabs.push(await browser.open(address));
  for (const tab of tabs) await tab.type('ab');
  expect(browser.stored('seen:first').sort()).toEqual(['aab', 'ab', 'ba']);
});

test('looking at an old game again does not make its word the newest seen', async () => {
  const browser = new Browser();
  const tab = await browser.open('/');
  const { id } = tab.game;
  await tab.type('ab');
  await tab.confirm('newGame');
  await tab.type('ab');
  const seen = browser.stored('seen:first');
  await tab.visit(`/#${id}`);
  expect([seen[0], browser.stored('seen:first')]).toEqual([tab.game.word, seen]);
});

test('the last 50 words seen are sent, and only for their own list', async () => {
  const others = Array.from({ length: 50 }, (_, n) => `other${n}`);
  const browser = new Browser({ 'seen:first': others });
  const tab = await browser.open('/?length=2');
  await tab.type('ab');
  const { word } = tab.game;
  await tab.confirm('newGame');
  expect(lastAvoid(browser)).toEqual([...others.slice(1), word]);
  await tab.visit('/?list=second');
  expect(lastAvoid(browser)).toEqual([]);
});
