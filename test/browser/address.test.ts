// The address and the history, as a real browser keeps them.
import { expect, test } from 'vitest';
import {
  blockStorage,
  button,
  choose,
  expectBoard,
  expectMessage,
  idOf,
  key,
  newGame,
  newTab,
  openGame,
  openSchoolPage,
  server,
  visit,
} from './support.ts';

test('Back leaves the site, Forward brings the game in play back, and a new visit does not', async () => {
  const page = await newTab();
  await page.goto('/icon.svg');
  await visit(page, '/?length=5');
  await page.keyboard.type('aple');
  await expectMessage(page, 'you won');
  await newGame(page);
  await page.keyboard.type('az');
  await expectBoard(page, 'a____ / z');
  await choose(page, { Difficulty: 'easy' });

  await page.goBack();
  expect(page.url()).toBe(`${server.url}/icon.svg`);
  await page.goForward();
  await expectBoard(page, 'a____ / z');
  await page.reload();
  await expectBoard(page, 'a____ / z');
  await page.goto(page.url());
  await expectBoard(page, '_____ /');
});

test("following a portal's link again does not give the last player's finished game", async () => {
  const page = await newTab();
  await page.goto('/icon.svg');
  await visit(page, '/?length=5');
  await page.keyboard.type('aple');
  await expectMessage(page, 'you won');
  await page.goBack();
  await page.goto('/?length=5');
  await expectBoard(page, '_____ /');
});

test("a class page's link gives a game of one's own, even just after its link to a shared game", async () => {
  const { id } = await server.api.create({ length: 5 });
  const link = `${server.url}/?length=5`;
  const page = await openSchoolPage(`<a href="${link}#${id}">Together</a> <a href="${link}">Alone</a>`);
  await page.getByText('Together').click();
  await expectMessage(page, 'This is a shared game');
  await page.keyboard.type('z');
  await expectBoard(page, '_____ / z');

  await page.goBack();
  await page.getByText('Alone').click();
  await expectMessage(page, 'Guess a letter');
  expect(await page.getByRole('status').textContent()).toMatch(/^The word has 5 letters/);
});

test('a frame gives a game of its own, even just after one that held a shared game', async () => {
  const { id } = await server.api.create({ length: 5 });
  const page = await openSchoolPage('<h1>Class 4b</h1>');
  const frame = page.frameLocator('iframe');
  const embed = (src) =>
    page.evaluate(
      (src) => document.body.replaceChildren(Object.assign(document.createElement('iframe'), { src })),
      src,
    );
  await embed(`${server.url}/?length=5#${id}`);
  await key(frame, 'z').click();
  await expectBoard(frame, '_____ / z');

  await embed(`${server.url}/?length=5`);
  await expectMessage(frame, 'Guess a letter');
  expect(await frame.getByRole('status').textContent()).toMatch(/^The word has 5 letters/);
});

test('with storage blocked, the game plays, and a reload begins a new one', async () => {
  const page = await newTab();
  await blockStorage(page);
  await visit(page, '/?length=5');
  await page.keyboard.type('az');
  await expectBoard(page, 'a____ / z');
  await page.reload();
  await expectBoard(page, '_____ /');
});

async function reloadToErrorPage(page) {
  await page.route('**', (route) => route.abort('connectionrefused'), { times: 1 });
  await expect(page.reload()).rejects.toThrow('REFUSED');
  await page.waitForURL(/^chrome-error/);
}

test("a tab keeps its game through the browser's error page, though the settings have changed", async () => {
  const page = await openGame('/?length=5', { intercepts: true });
  await page.keyboard.type('az');
  await expectBoard(page, 'a____ / z');
  await choose(page, { Difficulty: 'easy' });

  await reloadToErrorPage(page);
  await page.reload();
  await expectBoard(page, 'a____ / z');
});

test('a letter typed the moment that a pasted link or Back changes the game goes to that game', async () => {
  const page = await openGame();
  await page.keyboard.type('z');
  await expectBoard(page, '_____ / z');
  const { id } = await server.api.create({ length: 4 });
  await page.evaluate(() =>
    window.addEventListener('popstate', () =>
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'p', bubbles: true })),
    ),
  );
  await page.goto(`/?length=5#${id}`);
  await expectBoard(page, '____ / p');
  expect(page.url()).toBe(`${server.url}/?length=5`);
  await page.goBack();
  await expectBoard(page, '_pp__ / z');
});

test('a dead link says so, and offers a new game', async () => {
  const page = await newTab();
  for (const id of ['0'.repeat(64), '00000000/../../options', '00000000%']) {
    await page.goto(`/?length=5#${id}`);
    await expectMessage(page, 'This game has expired');
    await newGame(page);
    await expectBoard(page, '_____ /');
  }
});

test('a mistyped address leads to the game that it meant', async () => {
  const page = await newTab();
  for (const [path, query] of [
    ['/length=5', '?length=5'],
    ['/game/length=4&maxMisses=3', '?length=4&maxMisses=3'],
    ['/play?length=1', '?length=1'],
    ['/play', ''],
  ]) {
    expect((await page.goto(path)).status()).toBe(404);
    const link = page.getByRole('link', { name: 'Play Hangman' });
    expect(await link.evaluate(({ href }) => href)).toBe(`${server.url}/${query}`);
  }
});

test("in another site's frame, the game leaves that site's history alone, and outlasts its reload", async () => {
  const frameTag = `<iframe src="${server.url}/?length=5" sandbox="allow-scripts allow-same-origin" height="640"></iframe>`;
  const page = await openSchoolPage(frameTag);
  const visits = await page.evaluate(() => history.length);

  const [, frame] = page.frames();
  await expectMessage(frame, 'Guess a letter');
  await newGame(frame);
  await key(frame, 'a').click();
  await expectBoard(frame, 'a____ /');
  expect(await page.evaluate(() => history.length)).toBe(visits);
  const id = await idOf(frame);
  await button(frame, 'Share').click();
  expect(await frame.getByLabel('Link to this game').inputValue()).toBe(`${server.url}/#${id}`);

  await page.reload();
  await expectBoard(page.frameLocator('iframe'), 'a____ /');
});
