// Links to a game, and games that are played from more than one place.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SEEDED } from '../engine/arbitraries.ts';
import { Browser } from './browser.ts';

const ADDRESS = '/?list=first&length=3';
const SHARED = 'This is a shared game';
const MOVED_ON = 'This game has moved on elsewhere.';

test.each([
  ['as it is', (id) => id],
  ['in capitals', (id) => id.toUpperCase()],
  ['with a full stop', (id) => `${id}.`],
])("a friend's link, %s, opens that game, says whose it is, and leaves the address", async (_name, write) => {
  const browser = new Browser();
  const { id } = browser.server.create();
  const tab = await browser.open(`${ADDRESS}#${write(id)}`);
  expect([tab.game.id, tab.address, tab.entries.length]).toEqual([id, ADDRESS, 1]);
  await tab.type('x');
  await tab.reload();
  expect(tab.said).toContain(SHARED);
  await tab.confirm('askToGiveUp');
  expect(browser.server.view(id).status).toBe('lost');
});

test.each(['#.', '#_=_', '#top', '#deadbee'])('the fragment %s names no game', async (fragment) => {
  const tab = await new Browser().open(ADDRESS + fragment);
  expect([tab.game.pattern, tab.address]).toEqual(['___', ADDRESS]);
});

test('the page says that a game has moved on exactly when it shows a move that the player did not make', async () => {
  const step = fc.constantFrom('mine', 'lost', 'theirs', 'theirs', 'focus', 'reload', 'reopen');
  const ending = fc.constantFrom('mine', 'theirs');
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 12 }), ending, async (steps, whoEnds) => {
      const browser = new Browser();
      const { server } = browser;
      const tab = await browser.open('/');
      const { id } = tab.game;
      const letters = [...'cdefghijklmnop'];
      await tab.type(letters.pop());
      let isBehind = false;
      const look = async (act) => {
        const before = tab.state.notice;
        await act();
        expect(tab.state.notice !== before && tab.said.includes(MOVED_ON)).toBe(isBehind);
        expect(tab.game).toEqual(server.view(id));
        isBehind = false;
      };
      const STEPS = {
        mine: () => look(() => tab.type(letters.pop())),
        lost() {
          server.fault = 'unanswered';
          return tab.type(letters.pop());
        },
        theirs() {
          server.play(id, letters.pop());
          isBehind = true;
        },
        focus: () => look(() => tab.act((page) => page.catchUp())),
        reload: () => look(() => tab.reload()),
        reopen: () => look(() => tab.visit('/')),
      };
      for (const name of steps) await STEPS[name]();

      if (whoEnds === 'mine') return look(() => tab.confirm('askToGiveUp'));
      server.giveUp(id);
      isBehind = true;
      await STEPS.mine();
    }),
    { ...SEEDED, numRuns: 40 },
  );
});

test('another tab of the same browser is elsewhere too', async () => {
  const browser = new Browser();
  const tab = await browser.open('/');
  await (await browser.open(`/#${tab.game.id}`)).type('x');
  await tab.type('y');
  expect(tab.said).toBe(`${MOVED_ON} Sorry, there is no "y".`);
});

test('New game tells of a win that the player has not seen', async () => {
  const browser = new Browser();
  const tab = await browser.open('/');
  await tab.type('a');
  browser.server.play(tab.game.id, 'b');
  await tab.confirm('newGame');
  expect(tab.said).toMatch(/^That game was already won. That word was "[ab]+"/);
});

test('New game gives up a game whose only guess is still on its way', async () => {
  const browser = new Browser();
  const tab = await browser.open('/');
  const { id } = tab.game;
  browser.server.lag();
  await tab.type('x');
  await tab.confirm('newGame');
  expect(browser.server.view(id).status).toBe('lost');
});

test("a letter that another device played first is not this browser's guess", async () => {
  const browser = new Browser();
  const tab = await browser.open('/');
  const { id } = tab.game;
  browser.server.play(id, 'x');
  await tab.type('xy');
  await tab.confirm('newGame');
  expect(browser.server.view(id).status).toBe('playing');
});

test('if the game moves on while the page asks, Yes leaves it, and says so', async () => {
  const browser = new Browser();
  const tab = await browser.open('/');
  await tab.type('x');
  await tab.act((page) => page.newGame());
  browser.server.play(tab.game.id, 'y');
  await tab.act((page) => page.answer(true));
  expect(tab.said).toMatch(/^That game goes on elsewhere./);
});
