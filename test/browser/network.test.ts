import { expect, test } from 'vitest';
import {
  button,
  expectBoard,
  expectMessage,
  giveUp,
  hold,
  idOf,
  key,
  newTab,
  openGame,
  server,
} from './support.ts';

const html = (status) => (route) =>
  route.fulfill({ status, contentType: 'text/html', body: '<h1>Oops</h1>' });
const problem = { code: 'unavailable', detail: 'Please <b>wait</b>.' };

const FAULTS = [
  ['the network drops', (route) => route.abort(), 'Cannot reach the server.'],
  ['the reply is lost', (route) => route.fetch().then(() => route.abort()), 'Cannot reach the server.'],
  ['an HTML error comes back', html(429), 'The server is not answering properly.'],
  ['an HTML 404 comes back', html(404), 'The server is not answering properly.'],
  ['a sign-in page comes back', html(200), 'The server is not answering properly.'],
  ['an error holds markup', (route) => route.fulfill({ status: 503, json: problem }), 'Please <b>wait</b>.'],
];

test.each(FAULTS)('when %s, the game is intact and no guess is lost', async (_name, fault, message) => {
  const page = await openGame();
  await page.keyboard.type('a');
  await expectBoard(page, 'a____ /');

  await page.route('**/guesses', fault);
  await page.keyboard.type('z');
  await expectMessage(page, message);
  await expectBoard(page, 'a____ /');

  await page.unroute('**/guesses');
  await button(page, 'Try again').click();
  await expectBoard(page, 'a____ / z');
  await expectMessage(page, 'Sorry, there is no "z".');
  expect(await button(page, 'Try again').count()).toBe(0);
});

test('after a lost reply, the same letter gets its real result', async () => {
  const page = await openGame();
  await page.route('**/guesses', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await page.keyboard.type('z');
  await expectMessage(page, 'Cannot reach the server.');
  await page.keyboard.type('z');
  await expectMessage(page, 'Sorry, there is no "z".');
});

test.each(['**/api/options', '**/api/games'])('a start that fails at %s can be retried', async (pattern) => {
  const page = await newTab();
  await page.route(pattern, html(502), { times: 1 });
  await page.goto('/?length=5');
  await button(page, 'Try again').click();
  await expectBoard(page, '_____ /');
});

/** Does something that fails for want of a network, and then brings the network back. */
async function whileOffline(page, act) {
  await page.context().setOffline(true);
  await act();
  await expectMessage(page, 'Cannot reach the server.');
  await page.context().setOffline(false);
}

const guessesOf = async (page) => (await server.api.read(idOf(page))).guesses;

test('of six letters tapped offline, Try again plays only the one that failed last', async () => {
  const page = await openGame('/?length=5&maxMisses=6');
  for (const letter of 'uvwxyz') await whileOffline(page, () => key(page, letter).click());
  expect(await page.locator('#keyboard .failed').allTextContents()).toEqual(['Z']);
  await button(page, 'Try again').click();
  await page.keyboard.type('a');
  await expectBoard(page, 'a____ / z');
  expect(await guessesOf(page)).toEqual(['z', 'a']);
});

test('letters that wait behind a failure are dropped', async () => {
  const page = await openGame();
  const release = await hold(page, '**/guesses', (route) => route.abort());
  await page.keyboard.type('xyz');
  release();
  await expectMessage(page, 'Cannot reach the server.');
  expect(await page.locator('[aria-busy=true]').count()).toBe(0);
  await page.unroute('**/guesses');
  await button(page, 'Try again').click();
  await page.keyboard.type('a');
  await expectBoard(page, 'a____ / x');
});

test.each([
  ['a letter', (page) => key(page, 'z').click()],
  ['Give up', giveUp],
  [
    'New game',
    (page) =>
      button(page, 'New game')
        .click()
        .then(() => page.keyboard.press('y')),
  ],
])('%s that failed is not done later, and the next letter goes to the game shown', async (_name, act) => {
  const page = await openGame();
  const id = idOf(page);
  await page.keyboard.type('a');
  await expectBoard(page, 'a____ /');
  await whileOffline(page, () => act(page));
  await expectBoard(page, 'a____ /');
  await key(page, 'p').click();
  await expectBoard(page, 'app__ /');
  expect(await server.api.read(id)).toMatchObject({ status: 'playing', guesses: ['a', 'p'] });
  expect([idOf(page), await button(page, 'Try again').count()]).toEqual([id, 0]);
});

test('letters typed at a game that failed to start go nowhere', async () => {
  const page = await newTab();
  const release = await hold(page, '**/api/games', (route) => route.abort());
  await page.goto('/?length=5');
  await page.keyboard.type('x');
  release();
  await expectMessage(page, 'Cannot reach the server.');
  await page.unroute('**/api/games');
  await page.keyboard.type('y');
  await button(page, 'Try again').click();
  await page.keyboard.type('a');
  await expectBoard(page, 'a____ /');
});
