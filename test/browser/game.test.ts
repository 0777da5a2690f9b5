import { expect, test } from 'vitest';
import {
  button,
  expectBoard,
  expectMessage,
  giveUp,
  hold,
  idOf,
  key,
  newGame,
  newTab,
  openGame,
  server,
} from './support.ts';

test('opening the address starts a game, which is played to a win with the mouse', async () => {
  const page = await openGame('/?length=4');
  for (const letter of 'zeb') await key(page, letter).click();
  await expectBoard(page, '_e__ / b z');
  expect(await page.locator('#miss-count').textContent()).toBe('2 misses');
  for (const letter of 'lha') await key(page, letter).click();
  await expectMessage(page, 'Game over: you won! The word was "heal". Misses: 2.');
});

test('a game ends properly where storage is blocked', async () => {
  const page = await openGame();
  await page.evaluate(() =>
    Object.defineProperty(window, 'localStorage', { get: () => JSON.parse('blocked') }),
  );
  await page.keyboard.type('aple');
  await expectMessage(page, 'you won');
});

test('Give up shows the word, and later keys change nothing', async () => {
  const page = await openGame();
  await giveUp(page);
  await page.keyboard.type('z7');
  await expectBoard(page, 'apple /');
  await expectMessage(page, 'Game over. The word was "apple".');
});

test('a link presets the settings, and the fields set the next game', async () => {
  const page = await openGame('/?length=5&difficulty=hard&maxMisses=10');
  expect(await server.api.read(idOf(page))).toMatchObject({
    pattern: '_____',
    difficulty: 'hard',
    maxMisses: 10,
  });
  expect(await page.locator('#length option').allTextContents()).toEqual([
    'Any',
    '1',
    '4',
    '5',
    '16',
    '22',
    '31',
  ]);

  await page.getByLabel('Length').selectOption('4');
  await page.getByLabel('Difficulty').selectOption('easy');
  await page.getByLabel('Miss limit').selectOption('');
  await button(page, 'New game').click();
  await expectBoard(page, '____ /');
  expect(await server.api.read(idOf(page))).toMatchObject({ difficulty: 'easy', maxMisses: null });
});

test('a preset that is not on offer is reported, and the others hold', async () => {
  const page = await openGame('/?length=<img src=x>&maxMisses=3');
  await expectMessage(page, "Sorry, the link's length cannot be used.");
  expect((await server.api.read(idOf(page))).maxMisses).toBe(3);
});

test('a reload and the back button continue the same game', async () => {
  const page = await openGame();
  await page.keyboard.type('az');
  await expectBoard(page, 'a____ / z');
  await page.reload();
  await expectBoard(page, 'a____ / z');
  await page.goto(`/?length=5#${(await server.api.create({ length: 5 })).id}`);
  await expectBoard(page, '_____ /');
  await page.goBack();
  await page.keyboard.type('p');
  await expectBoard(page, 'app__ / z');
});

test.each([
  ['the back button', (page) => page.goBack()],
  ['a pasted link', (page, link) => page.goto(link)],
])('a letter typed the moment that %s changes the address goes to the game it names', async (_name, go) => {
  const page = await openGame();
  const link = page.url();
  await server.api.guess(idOf(page), 'z');
  await newGame(page);
  await expectBoard(page, '_____ /');
  await page.evaluate(() =>
    window.addEventListener('popstate', () =>
      document.dispatchEvent(new KeyboardEvent('keydown', { key: 'p' })),
    ),
  );
  await go(page, link);
  await expectBoard(page, '_pp__ / z');
});

test.each([
  ['in capitals', (id) => id.toUpperCase()],
  ['with a full stop', (id) => `${id}.`],
])('Back goes back from a game that was opened by its id %s', async (_name, write) => {
  const page = await openGame();
  const { id } = await server.api.create({ length: 1 });
  await page.goto(`/?length=5#${write(id)}`);
  await expectBoard(page, '_ /');
  await page.goBack();
  await expectBoard(page, '_____ /');
});

test('another device continues the same game, and the first catches up', async () => {
  const page = await openGame();
  const other = await openGame(page.url());
  await other.keyboard.type('a');
  await expectBoard(other, 'a____ /');
  await page.evaluate(() => window.dispatchEvent(new Event('focus')));
  await expectBoard(page, 'a____ /');

  await server.api.resign(idOf(page));
  await page.keyboard.type('z');
  await expectMessage(page, 'Game over');
});

test('while a new game loads, the old one is gone and Give up does nothing', async () => {
  const page = await openGame();
  const release = await hold(page, '**/api/games');
  await button(page, 'New game').click();
  await expectBoard(page, '/');
  await button(page, 'Give up').click({ force: true });
  release();
  await page.keyboard.type('z');
  await expectBoard(page, '_____ / z');
});

test('a late reply does not reach the next game', async () => {
  const page = await openGame();
  const release = await hold(page, '**/guesses');
  await page.keyboard.type('z');
  await newGame(page);
  const answered = page.waitForEvent('requestfinished', (request) => request.url().endsWith('/guesses'));
  release();
  await answered;
  await page.keyboard.type('a');
  await expectBoard(page, 'a____ /');
});

test.each(['0'.repeat(64), '../options', '%'])(
  'the dead link #%s says so, and offers a new game',
  async (id) => {
    const page = await newTab();
    await page.goto(`/?length=5#${id}`);
    await expectMessage(page, 'This game has expired');
    await button(page, 'New game').click();
    await expectBoard(page, '_____ /');
  },
);

test("a full stop after a game's link is ignored, and so is one with no game before it", async () => {
  const { id } = await server.api.create({ length: 1 });
  await expectBoard(await openGame(`/#${id}.`), '_ /');
  await expectBoard(await openGame('/?length=5#.'), '_____ /');
});

test('a loss says that the misses ran out', async () => {
  const page = await openGame('/?length=5&maxMisses=2');
  await page.keyboard.type('xz');
  await expectMessage(page, 'Game over: the misses ran out. The word was "apple".');
});

test.each([
  ['No', (page) => button(page, 'No').click()],
  ['Escape', (page) => page.keyboard.press('Escape')],
  ['the N key', (page) => page.keyboard.press('n')],
  ['a stray Enter', (page) => page.keyboard.press('Enter')],
  ['a letter', (page) => key(page, 'a').click()],
])('Give up asks first, even if pressed twice, and %s goes on with the game', async (_name, decline) => {
  const page = await openGame();
  await button(page, 'Give up').dblclick();
  await expectMessage(page, 'Give up and see the word?');
  await decline(page);
  await button(page, 'Yes, give up').waitFor({ state: 'hidden' });
  await page.keyboard.type('a');
  await expectBoard(page, 'a____ /');
});

test('the Y key answers the question, and is no guess', async () => {
  const page = await openGame();
  await button(page, 'Give up').click();
  await page.keyboard.press('Y');
  await expectMessage(page, 'The word was "apple". Misses: 0.');
});

test('a word of one letter is not "1 letters"', async () => {
  const page = await openGame('/?length=1');
  await expectMessage(page, 'The word has 1 letter.');
  await page.keyboard.type('a');
  await expectMessage(page, 'you won');
  expect(await page.locator('main').textContent()).not.toContain('1 letters');
});
