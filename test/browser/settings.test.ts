import { expect, test } from 'vitest';
import {
  blockStorage,
  button,
  choose,
  expectBoard,
  expectMessage,
  field,
  idOf,
  newGame,
  newTab,
  openGame,
  server,
} from './support.ts';

const CHOICES = { Length: '4', Difficulty: 'easy', 'Miss limit': '8' };
const CHOSEN = [4, 'easy', 8];

async function settingsOf(page) {
  await expectMessage(page, 'Guess a letter');
  const { pattern, difficulty, maxMisses } = await server.api.read(idOf(page));
  return [pattern.length, difficulty, maxMisses];
}

const offered = (page, name) => field(page, name).locator('option').allTextContents();

test.each([
  ['/', () => {}],
  ['/?length=5&difficulty=hard', () => {}],
  ['/?length=5', blockStorage],
])('choices made at %s outlast a reload', async (path, prepare) => {
  const page = await newTab();
  await prepare(page);
  await page.goto(path);
  await choose(page, CHOICES);
  await newGame(page);
  await page.reload();
  await newGame(page);
  expect(await settingsOf(page)).toEqual(CHOSEN);
});

test('a link wins over kept choices, which are still there at the next plain visit', async () => {
  const page = await openGame('/');
  await choose(page, CHOICES);
  await page.goto('/?length=5');
  expect(await settingsOf(page)).toEqual([5, 'normal', null]);
  await page.goto('/?utm_source=mail');
  expect(await settingsOf(page)).toEqual(CHOSEN);
  await expectMessage(page, 'The word has 4 letters.');
});

test('a choice outlasts Back and a reload', async () => {
  const page = await openGame('/?length=5');
  await newGame(page);
  await choose(page, { Length: '4' });
  await page.goBack();
  await expectMessage(page, 'Guess a letter');
  await page.reload();
  await expectBoard(page, '_____ /');
  expect(await field(page, 'Length').inputValue()).toBe('4');
});

test('at an address that others can reach, the link is for everyone', async () => {
  const page = await newTab({ baseURL: 'http://hangman.test' });
  await page.route('**', async (route) => {
    await route.fulfill({
      response: await route.fetch({ url: route.request().url().replace('http://hangman.test', server.url) }),
    });
  });
  await page.goto('/');
  await expectMessage(page, 'Guess a letter');
  await button(page, 'Link to these settings').click();
  await page.getByText('Everyone who opens it gets a game of their own').waitFor();
});

test('with no clipboard, the link to the settings is shown, and gives each visitor a game', async () => {
  const page = await openGame();
  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await choose(page, CHOICES);
  await button(page, 'Link to these settings').click();
  await page.getByText('Copy this link.').waitFor();
  const link = await page.getByRole('textbox').inputValue();
  expect(link).toBe(`${server.url}/?list=words&length=4&difficulty=easy&maxMisses=8`);
  expect(await page.evaluate(() => String(getSelection()))).toBe(link);
  expect(await page.getByRole('dialog').textContent()).toMatch(/works on this computer only(?!.*Everyone)/s);

  await page.keyboard.type('x');
  await button(page, 'Close').click();
  await page.keyboard.type('z');
  await expectBoard(page, '_____ / z');

  const [one, another] = [await openGame(link), await openGame(link)];
  expect([await settingsOf(one), await settingsOf(another)]).toEqual([CHOSEN, CHOSEN]);
  expect(idOf(one)).not.toBe(idOf(another));
});

test('with a clipboard, the link is copied, and even default settings win over those of its visitor', async () => {
  const page = await openGame('/', { permissions: ['clipboard-read', 'clipboard-write'] });
  await button(page, 'Link to these settings').click();
  await page.getByText('The link is copied.').waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());

  const visitor = await openGame('/');
  await choose(visitor, CHOICES);
  await visitor.goto(link);
  expect((await settingsOf(visitor)).slice(1)).toEqual(['normal', null]);
});

test.each([
  ['Length=5&max-misses=6', [5, 'normal', 6], 'The word has 5 letters.'],
  ['LENGTH=05&miss_limit=None&Difficulty=+Hard', [5, 'hard', null], 'The word has 5 letters.'],
  ['length=5&difficulty=hard.', [5, 'hard', null], 'The word has 5 letters.'],
  ['length=5&fbclid=x', [5, 'normal', null], 'The word has 5 letters.'],
  ['length=5&maxMisses=26', [5, 'normal', null], 'Using no limit in place of "26".'],
  ['length=5&difficulty=tough', [5, 'normal', null], 'Using normal difficulty in place of "tough".'],
  ['length=5&list=week-9', [5, 'normal', null], 'Using the list "words" in place of "week-9".'],
  ['length=-5', [expect.any(Number), 'normal', null], 'Using any length in place of "-5".'],
  [
    'length=5&lives=3',
    [5, 'normal', null],
    '"lives" is not a setting. Using 5 letters, normal difficulty and no limit.',
  ],
])('the link /?%s', async (query, settings, message) => {
  const page = await openGame(`/?${query}`);
  await expectMessage(page, message);
  expect(await settingsOf(page)).toEqual(settings);
  await newGame(page);
  await expectMessage(page, 'The word has');
});

test.each([
  ['/length=5', [5, 'normal', null]],
  ['/game/length=4&maxMisses=3', [4, 'normal', 3]],
  ['/play?length=1', [1, 'normal', null]],
  ['/play', [expect.any(Number), 'normal', null]],
])('%s leads to a game', async (path, settings) => {
  const page = await newTab();
  expect((await page.goto(path)).status()).toBe(404);
  await page.getByRole('link', { name: 'Play Hangman' }).click();
  expect(await settingsOf(page)).toEqual(settings);
});

test("a game opened by its link shows its own settings, and the fields keep the player's", async () => {
  const { id } = await server.api.create({ length: 5, difficulty: 'hard', maxMisses: 7 });
  const page = await openGame(`/#${id}`);
  expect(await page.locator('.caption').innerText()).toMatch(/^Hard\s+5 letters$/);
  expect(await page.locator('#miss-count').textContent()).toBe('0 of 7 misses');
  expect(await field(page, 'Difficulty').inputValue()).toBe('normal');
});

test('options that failed to load arrive later, and a choice made meanwhile holds', async () => {
  const { id } = await server.api.create({ length: 5 });
  const page = await newTab();
  await page.route('**/api/options', (route) => route.abort());
  await page.goto(`/?length=4#${id}`);
  await choose(page, { Difficulty: 'easy', 'Miss limit': '8' });
  expect(await offered(page, 'Length')).toEqual(['Any', '4']);

  await page.unroute('**/api/options');
  await expect.poll(() => offered(page, 'Length')).toEqual(['Any', '1', '4', '5', '16', '22', '31']);
  await newGame(page);
  expect(await settingsOf(page)).toEqual(CHOSEN);
});

test('when the lists have changed, New game still starts one, says so once, and renews the fields', async () => {
  const page = await newTab();
  const { json } = await server.api.call('GET', '/api/options');
  const lists = [...json.lists, { name: 'week-2', language: 'en', lengths: [5, 9] }];
  await page.route('**/api/options', (route) => route.fulfill({ json: { ...json, lists } }));
  await page.goto('/');
  await expectMessage(page, 'Guess a letter');
  await choose(page, { List: 'week-2', Length: '9' });

  await page.unroute('**/api/options');
  await newGame(page);
  await expectMessage(page, 'Sorry, the chosen list and length cannot be used.');
  expect(await offered(page, 'Length')).toEqual(['Any', '1', '4', '5', '16', '22', '31']);
  expect(await field(page, 'List').count()).toBe(0);
  await page.goto('/');
  await expectMessage(page, 'The word has');
});

test('a translation changes neither the letters, nor the word, nor what the fields mean', async () => {
  const page = await openGame();
  await page.keyboard.type('az');
  await expectBoard(page, 'a____ / z');
  await page.evaluate(() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      if (texts.currentNode.parentElement.translate)
        texts.currentNode.data = texts.currentNode.data.replace(/\w/g, '字');
    }
  });
  await expectBoard(page, 'a____ / z');
  await expectMessage(page, '字 "z".');
  expect((await page.locator('#keyboard button').allTextContents()).join('')).toBe(
    'ABCDEFGHIJKLMNOPQRSTUVWXYZ',
  );

  for (const [id, index] of Object.entries({ length: 2, difficulty: 0, maxMisses: 8 })) {
    await page.locator(`#${id}`).selectOption({ index });
  }
  await page.locator('#new-game').click();
  await page.locator('#yes-give-up').click();
  expect(await settingsOf(page)).toEqual(CHOSEN);
});
