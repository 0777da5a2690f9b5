// A whole lesson in one browser: games that are left and come back, and what the record makes of them.
// test/page/record.test.ts tries the same rules on random sittings.
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { listen } from '../support/ports.ts';
import { FIVE } from '../support/words.ts';
import {
  button,
  expectBoard,
  expectMessage,
  idOf,
  key,
  newGame,
  newTab,
  openGame,
  server,
} from './support.ts';

const LINK = '/?length=5&maxMisses=3';

/** A game that is one miss from being lost. */
async function begun() {
  const page = await openGame(LINK);
  await page.keyboard.type('xaz');
  await expectBoard(page, 'a____ / x z');
  return page;
}

async function anotherTab(page, path) {
  const tab = await page.context().newPage();
  await tab.goto(path);
  return tab;
}

test('a link that is opened again goes on with its game, and other settings have their own', async () => {
  const page = await begun();
  const other = await anotherTab(page, '/?length=5');
  await expectMessage(other, 'The word has 5 letters.');
  await page.close();

  const again = await anotherTab(other, '/?maxMisses=3&list=words&Length=5');
  await expectMessage(again, 'Your unfinished game is resumed.');
  await expectBoard(again, 'a____ / x z');
});

test('a game that is left for a link with other settings is a loss', async () => {
  const page = await begun();
  await page.goto('/?length=1');
  await page.keyboard.type('a');
  await expectMessage(page, 'played 2, won 1');
});

test('a game is resumed only within half an hour of its last guess, and is counted once', async () => {
  const page = await begun();
  const [id, start] = [idOf(page), Date.now()];
  const openAfter = async (minutes) => {
    await page.clock.setFixedTime(start + minutes * 60_000);
    await page.goto('/play');
    await page.goto(LINK);
    await expectMessage(page, 'Guess a letter');
    return idOf(page);
  };
  expect(await openAfter(25)).toBe(id);
  await page.keyboard.type('p');
  await expectBoard(page, 'app__ / x z');
  expect(await openAfter(54)).toBe(id);
  expect(await openAfter(56)).not.toBe(id);
  await page.keyboard.type('aple');
  await expectMessage(page, 'played 2, won 1');
});

test('a game that was finished elsewhere is counted, and not resumed', async () => {
  const page = await begun();
  await server.api.play(idOf(page), 'ple');
  const again = await anotherTab(page, LINK);
  await expectMessage(again, 'The word has 5 letters.');
  await again.keyboard.type('aple');
  await expectMessage(again, 'played 2, won 2');
});

test('an address with no settings brings back any game guessed in here, wherever it was begun', async () => {
  const elsewhere = await begun();
  const page = await openGame(`/#${idOf(elsewhere)}`);
  await page.keyboard.type('p');
  await expectBoard(page, 'app__ / x z');
  await page.close();
  await expectBoard(await anotherTab(page, '/'), 'app__ / x z');
});

test('of two games on one link, the one with the latest guess comes back, and an untouched one never', async () => {
  const first = await openGame(LINK);
  const second = await anotherTab(first, LINK);
  await expectMessage(second, 'The word has 5 letters.');
  expect(idOf(second)).not.toBe(idOf(first));
  await first.keyboard.type('a');
  await expectBoard(first, 'a____ /');
  await newGame(second);
  await expectBoard(await anotherTab(first, LINK), 'a____ /');
});

test('a game in a frame goes on when the page around it is reloaded', async () => {
  const school = createServer((_request, response) =>
    response
      .setHeader('Content-Type', 'text/html')
      .end(`<iframe src="${server.url}${LINK}" height="600"></iframe>`),
  );
  const url = `http://127.0.0.1:${await listen(school)}`;
  onTestFinished(() => school.close().closeAllConnections());
  const page = await newTab({ hostPage: url });
  await page.goto(url);
  const frame = page.frameLocator('iframe');
  await key(frame, 'a').click();
  await expectBoard(frame, 'a____ /');
  await page.reload();
  await expectMessage(frame, 'resumed');
  await expectBoard(frame, 'a____ /');
});

test('a network fault forgets nothing, and a game that the server has lost is replaced without a word', async () => {
  const page = await begun();
  const path = `**/api/games/${idOf(page)}`;
  await page.route(path, (route) => route.abort(), { times: 1 });
  await page.goto(LINK);
  await button(page, 'Try again').click();
  await expectBoard(page, 'a____ / x z');

  await page.route(path, async (route) =>
    route.fulfill({ status: 404, json: (await server.api.raw.read('gone')).json }),
  );
  await page.goto(LINK);
  await expectMessage(page, 'The word has 5 letters. Guess a letter.');
});

test('New game asks before it gives up a game of its own, which counts as lost', async () => {
  const page = await begun();
  const id = idOf(page);
  await button(page, 'New game').click();
  await expectMessage(page, 'It counts as lost.');
  await button(page, 'No').click();
  await expectBoard(page, 'a____ / x z');

  await button(page, 'New game').click();
  await button(page, 'Yes, give up').click();
  await expectMessage(page, 'That word was "apple". Guess a letter.');
  expect((await server.api.read(id)).status).toBe('lost');
  await page.keyboard.type('xaple');
  await expectMessage(page, 'played 2, won 1, mean misses in wins 1.');
});

test('New game begins a new game, even while one is unfinished in another tab', async () => {
  const tab = await openGame(LINK);
  const page = await anotherTab(tab, LINK);
  await page.keyboard.type('xaz');
  await expectBoard(page, 'a____ / x z');
  await newGame(tab);
  await tab.keyboard.type('aple');
  await expectMessage(tab, 'played 2, won 1');
  expect((await server.api.read(idOf(page))).status).toBe('playing');
});

test('if the old game is given up and the new one fails to start, the old one is shown as over', async () => {
  const page = await begun();
  await page.route('**/api/games', (route) => route.abort(), { times: 1 });
  await button(page, 'New game').click();
  await button(page, 'Yes, give up').click();
  await expectMessage(page, 'That word was "apple". Cannot reach the server.');
  await expectBoard(page, 'apple / x z');
  await button(page, 'Try again').click();
  await expectBoard(page, '_____ /');
});

test("a visitor's New game leaves the game alone", async () => {
  const page = await begun();
  const visitor = await openGame(page.url());
  await newGame(visitor);
  expect((await server.api.read(idOf(page))).status).toBe('playing');
});

test('the record can be cleared, after a question, with the unfinished game and nothing else', async () => {
  const page = await begun();
  await page.evaluate(
    () => Object.assign(localStorage, { theirs: '1', 'record:words:normal': '{"played":9,"won":0}' }) && 0,
  );
  await button(page, 'Clear record').click();
  await page.keyboard.press('Enter');
  await expectBoard(page, 'a____ / x z');

  await button(page, 'Clear record').click();
  await button(page, 'Yes, clear').click();
  await expectMessage(page, 'The record is cleared. Guess a letter.');
  await page.goto(LINK);
  await page.keyboard.type('aple');
  await expectMessage(page, 'played 1, won 1');
  expect(await page.evaluate(() => localStorage.theirs)).toBe('1');
});

test('a result in another tab follows the record, and loses its figures when they are cleared', async () => {
  const page = await openGame('/?length=1');
  await page.keyboard.type('a');
  await expectMessage(page, 'played 1, won 1');
  const tab = await anotherTab(page, LINK);
  await tab.keyboard.type('x');
  await expectMessage(page, 'played 2, won 1');
  await button(tab, 'Clear record').click();
  await button(tab, 'Yes, clear').click();
  await expect.poll(() => page.getByRole('status').textContent()).not.toContain('played');
});

test('looking at an old game again does not make its word the newest seen', async () => {
  const page = await openGame('/?length=1');
  const old = page.url();
  await page.keyboard.type('a');
  await expectMessage(page, 'you won');
  await page.goto('/?length=5');
  await page.keyboard.type('aple');
  await expectMessage(page, 'you won');
  await page.goto(old);
  await expectMessage(page, 'you won');
  const [request] = await Promise.all([page.waitForRequest('**/api/games'), newGame(page)]);
  expect(request.postDataJSON().avoid).toEqual(['a', 'apple']);
});

test('each round of a short list has every word, in a new order, and no word comes twice running', async () => {
  const page = await openGame('/?length=4');
  const words = [];
  while (words.length < 15) {
    await page.keyboard.type('elhabtpzyco');
    await expectMessage(page, `played ${words.length + 1},`);
    words.push((await server.api.read(idOf(page))).word);
    await newGame(page);
  }
  const rounds = [0, 5, 10].map((start) => words.slice(start, start + 5));
  expect(rounds.map((round) => round.toSorted())).toEqual([FIVE, FIVE, FIVE]);
  expect(rounds[1]).not.toEqual(rounds[0]);
  expect(rounds[2]).not.toEqual(rounds[1]);
  expect(words.filter((word, n) => word === words[n - 1])).toEqual([]);
});

test('Enter starts the next game, but not in the first second, and not from a control', async () => {
  const page = await newTab();
  await page.clock.install();
  await page.goto('/?length=1');
  await expectMessage(page, 'Guess a letter');
  await page.clock.pauseAt(Date.now() + 60_000);
  const press = async (laterMs) => {
    await page.clock.runFor(laterMs);
    await page.keyboard.press('Enter');
    return page.getByRole('status').textContent();
  };
  await page.keyboard.type('a');
  await expectMessage(page, 'you won');
  expect(await press(900)).toContain('you won');
  await key(page, 'b').focus();
  expect(await press(200)).toContain('you won');
  await key(page, 'b').blur();
  await press(0);
  await expectBoard(page, '_ /');

  await key(page, 'a').click();
  await expectMessage(page, 'you won');
  await press(1000);
  await expectBoard(page, '_ /');
});
