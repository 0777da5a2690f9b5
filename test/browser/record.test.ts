import { expect, test } from 'vitest';
import {
  blockStorage,
  button,
  expectBoard,
  expectMessage,
  giveUp,
  hold,
  idOf,
  newGame,
  newTab,
  openGame,
  server,
} from './support.ts';

test('the record spans lengths and visits, and each difficulty has its own', async () => {
  const page = await newTab();
  for (const [query, letters, record] of [
    ['length=5&maxMisses=1', 'x', 'Normal: played 1, won 0. Best: none.'],
    ['length=5', 'xyaple', 'Normal: played 2, won 1, mean misses in wins 2. New best: 2!'],
    ['length=1', 'xya', 'Normal: played 3, won 2, mean misses in wins 2. Best: 2.'],
    ['length=5&difficulty=easy', 'xyzaple', 'Easy: played 1, won 1, mean misses in wins 3. New best: 3!'],
    ['length=1', 'a', 'Normal: played 4, won 3, mean misses in wins 1.3. New best: 0!'],
  ]) {
    await page.goto(`/?${query}`);
    await page.keyboard.type(letters);
    await expectMessage(page, record);
  }
});

test('a game counts once, through a reload, the Back button and a second tab', async () => {
  const page = await openGame();
  const second = await page.context().newPage();
  await second.goto(page.url());
  await expectBoard(second, '_____ /');
  await second.route('**/api/games/*', (route) => route.abort());

  await page.keyboard.type('z');
  await giveUp(page);
  await expectMessage(page, 'played 1,');
  await page.reload();
  await expectMessage(page, 'played 1,');
  await newGame(page);
  await page.goBack();
  await expectMessage(page, 'played 1,');
  await giveUp(second);
  await expectMessage(second, 'played 1,');
});

test('to give up before any guess shows the word, and counts nothing', async () => {
  const page = await openGame();
  await giveUp(page);
  await expectMessage(page, 'The word was "apple".');
  expect(await page.getByRole('status').textContent()).not.toContain('played');
  await newGame(page);
  await page.keyboard.type('aple');
  await expectMessage(page, 'played 1, won 1');
});

test('a first guess counts even if the page is left before the reply comes', async () => {
  const page = await openGame();
  await hold(page, '**/guesses');
  await Promise.all([page.waitForRequest('**/guesses'), page.keyboard.type('z')]);
  await page.goto('/?length=1');
  await page.unroute('**/guesses');
  await page.keyboard.type('a');
  await expectMessage(page, 'played 2, won 1');
});

test('a win whose reply was lost still counts', async () => {
  const page = await openGame('/?length=1');
  await page.route('**/guesses', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await page.keyboard.type('a');
  await button(page, 'Try again').click();
  await expectMessage(page, 'played 1, won 1');
});

const VISITED = 'Game over: this game was won.';

test("a friend's win does not count, whether it is opened or watched", async () => {
  const page = await openGame();
  await page.keyboard.type('xyaple');
  await expectMessage(page, 'New best: 2!');

  const [opened, watched] = [await server.api.create({ length: 1 }), await server.api.create({ length: 5 })];
  await server.api.play(opened.id, 'a');
  await page.goto(`/#${opened.id}`);
  await expectMessage(page, VISITED);
  expect(await page.getByRole('status').textContent()).not.toMatch(/you|played/i);

  await page.goto(`/#${watched.id}`);
  await expectBoard(page, '_____ /');
  await server.api.play(watched.id, 'aple');
  await page.keyboard.type('a');
  await expectMessage(page, VISITED);

  await newGame(page);
  await page.keyboard.type('z');
  await giveUp(page);
  await expectMessage(page, 'played 2, won 1, mean misses in wins 2. Best: 2.');
});

test('a game begun here and finished elsewhere counts when it is seen', async () => {
  const page = await openGame();
  await page.keyboard.type('z');
  await expectBoard(page, '_____ / z');
  await server.api.play(idOf(page), 'aple');
  await page.reload();
  await expectMessage(page, 'played 1, won 1');
});

async function withStored(entries) {
  const page = await newTab();
  await page.goto('/play');
  await page.evaluate((all) => Object.assign(localStorage, all) && undefined, entries);
  await page.goto('/?length=5');
  return page;
}

test('the bests of version 0.1 are carried over', async () => {
  const page = await withStored({ 'best:4:normal': '3', 'best:9:normal': '1', 'best:5:easy': '0' });
  await page.keyboard.type('xyaple');
  await expectMessage(page, 'Normal: played 1, won 1, mean misses in wins 2. Best: 1.');
  await page.goto('/?length=5&difficulty=easy');
  await page.keyboard.type('aple');
  await expectMessage(page, 'Easy: played 1, won 1, mean misses in wins 0. Best: 0.');
});

test('a record of version 0.2 keeps its games, wins and best, and its mean starts afresh', async () => {
  const page = await withStored({
    'record:words:normal': '{"played":7,"won":4,"misses":50,"best":1,"bestGame":"x"}',
  });
  await page.keyboard.type('xyzaple');
  await expectMessage(page, 'Normal: played 8, won 5, mean misses in wins 3. Best: 1.');
});

test.each(['{', '-1', '[1,null]', '{"played":"many"}'])(
  'storage that holds %s does no harm',
  async (junk) => {
    const keys = [
      'record:words:normal',
      'seen:words',
      'games',
      'played',
      'counted',
      'unfinished',
      'settings',
      'best:5:normal',
    ];
    const page = await withStored(Object.fromEntries(keys.map((key) => [key, junk])));
    await page.keyboard.type('xaple');
    await expectMessage(page, 'Normal: played 1, won 1, mean misses in wins 1. New best: 1!');
  },
);

test('where storage is blocked, no word returns until all have been seen', async () => {
  const page = await newTab();
  await blockStorage(page);
  await page.goto('/?length=4');
  const words = new Set();
  for (let played = 1; played <= 5; played++) {
    await page.keyboard.type('elhabtpzyco');
    await expectMessage(page, `played ${played},`);
    words.add((await server.api.read(idOf(page))).word);
    await newGame(page);
  }
  expect(words.size).toBe(5);
});

test('the last 50 words seen are sent', async () => {
  const others = Array.from({ length: 50 }, (_, n) => `other${n}`);
  const page = await withStored({ 'seen:words': JSON.stringify(others) });
  await page.keyboard.type('aple');
  await expectMessage(page, 'you won');
  const [request] = await Promise.all([page.waitForRequest('**/api/games'), newGame(page)]);
  expect(request.postDataJSON().avoid).toEqual([...others.slice(1), 'apple']);
});
