// Several lists, in their own letters.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { serve } from '../support/processes.ts';
import { scratchFolder } from '../support/scratch.ts';
import {
  boxesOf,
  button,
  choose,
  expectBoard,
  expectMessage,
  field,
  idOf,
  newGame,
  openGame,
  overflowOf,
  PHONE,
  typeOnKey,
} from './support.ts';

const RARE_LETTERS = 'ßæɖþŋɦŧœıĸɓɗɛɔəƙɲʃʒʊʋɣ';

/** No list has two words of a length that a test plays. */
const FILES = {
  'Week 3.txt': ['cat', 'café'],
  'animales.es.txt': ['año', 'león', 'pingüino'],
  'de.txt': ['straße'],
  'sv.txt': ['båt', 'räka', 'björn'],
  'tr.txt': ['ılık', 'iki'],
  'el.txt': ['καλός'],
  'uk.txt': ['ґанок', 'їжак'],
  'long.txt': ['a', ...[...RARE_LETTERS].map((letter) => `a${letter}`)],
};

const folder = scratchFolder();
for (const [name, words] of Object.entries(FILES)) writeFileSync(join(folder, name), words.join('\n'));
const { url, api } = await serve({ files: Object.keys(FILES).map((name) => join(folder, name)) });

const open = (query, options) => openGame(`/?${query}`, { baseURL: url, ...options });
const seen = async (page, selector) => (await page.locator(selector).allInnerTexts()).join('');

async function type(page, keys) {
  for (const one of keys) await typeOnKey(page, one);
}

test('with one list there is no field for it', async () => {
  const page = await openGame();
  expect(await page.getByRole('combobox').count()).toBe(3);
});

test('the list is chosen in a field, with lengths of its own, and is in the link', async () => {
  const page = await open('length=3');
  expect(await field(page, 'List').inputValue()).toBe('week-3');
  await choose(page, { List: 'de' });
  expect(await field(page, 'Length').locator('option').allTextContents()).toEqual(['Any', '6']);
  await expectMessage(page, 'The list "de" has no words of 3 letters, so Length is now Any.');
  await newGame(page);
  await expectMessage(page, 'The word has 6 letters.');
  expect(await page.locator('.caption').innerText()).toMatch(/\sde$/);
  await button(page, 'Link to these settings').click();
  expect(await page.getByRole('textbox').inputValue()).toBe(`${url}/?list=de&difficulty=normal`);
});

test.each(['Animales ES', 'animales'])('a link names the list %s', async (name) => {
  const page = await open(`list=${name}`);
  expect((await api.read(idOf(page))).list).toBe('animales-es');
});

test('a link that has only the start of a name plays that list, and says so', async () => {
  const page = await open('list=week');
  await expectMessage(page, 'There is no list "week". Using the list "week-3".');
  expect((await api.read(idOf(page))).list).toBe('week-3');
});

test('a remark about the settings leaves the offer to try again', async () => {
  const page = await open('list=week-3&length=3');
  await page.route('**/guesses', (route) => route.abort(), { times: 1 });
  await type(page, 'c');
  await expectMessage(page, 'Cannot reach the server.');
  await choose(page, { List: 'de' });
  await expectMessage(page, 'so Length is now Any. Cannot reach the server.');
  await button(page, 'Try again').click();
  await expectBoard(page, 'c__ /');
});

test('each list has its own record, and its own words seen', async () => {
  const page = await open('list=week-3&length=3');
  await type(page, 'cat');
  await expectMessage(page, 'played 1,');
  await choose(page, { List: 'sv' });
  const [request] = await Promise.all([page.waitForRequest('**/api/games'), newGame(page)]);
  expect(request.postDataJSON()).toMatchObject({ list: 'sv', avoid: [] });
  await type(page, 'båt');
  await expectMessage(page, 'The word was "båt". Misses: 0. Normal: played 1,');
});

test.each([
  ['week-3&length=4', 'en', 'XYZ', 'cafe', 'CAFÉ'],
  ['animales-es&length=8', 'es', 'NÑO', 'pingÜo', 'PINGÜINO'],
  ['de', 'de', 'SßT', 'straße', 'STRAßE'],
  ['sv&length=5', 'sv', 'ZÅÄÖ', 'bjÖrn', 'BJÖRN'],
  ['tr&length=4', 'tr', 'HIİJ', 'ILK', 'ILIK'],
  ['tr&length=3', 'tr', 'HIİJ', 'İK', 'İKİ'],
  ['el', 'el', 'ΡΣΤ', 'καλός', 'καλός'],
  ['uk&length=4', 'uk', 'ЩЬЮ', 'їжак', 'ЇЖАК'],
])('%s has its own keys, and ends in the true spelling', async (list, language, someKeys, typed, shown) => {
  const page = await open(`list=${list}`);
  expect(await seen(page, '#keyboard button')).toContain(someKeys);
  for (const id of ['#word', '#keyboard']) expect(await page.locator(id).getAttribute('lang')).toBe(language);
  await type(page, typed);
  await expectMessage(page, 'you won');
  await expectMessage(page, 'Misses: 0.');
  expect(await seen(page, '#word span')).toBe(shown);
});

test('a missed ß is not shown as SS, nor a Turkish i as I', async () => {
  const page = await open('list=long&length=1');
  await type(page, 'ßs');
  await expect.poll(() => seen(page, '#incorrect')).toBe('S ß');
  await page.goto('/?list=tr&length=4');
  await button(page, 'İ').click();
  await expect.poll(() => seen(page, '#incorrect')).toBe('İ');
});

test.each(['7', 'ж', 'ç'])("%s costs nothing, and the message names the game's letters", async (typed) => {
  const page = await open('list=sv&length=3');
  await type(page, typed);
  await expectMessage(page, 'Please try again with a letter from a to z, or å, ä, ö.');
  await type(page, 'b');
  await expectBoard(page, 'b__ /');
});

const [ALT, CONTROL] = [1, 2];

test('AltGr and the Option key type letters, and Alt with a plain letter is still a shortcut', async () => {
  const page = await open('list=uk&length=5');
  await typeOnKey(page, 'к', { modifiers: ALT });
  await typeOnKey(page, 'ґ', { modifiers: ALT | CONTROL });
  await expectBoard(page, 'ґ____ /');

  await page.goto('/?list=de');
  await typeOnKey(page, 't', { modifiers: ALT | CONTROL });
  await typeOnKey(page, 'ß', { modifiers: ALT });
  await expectBoard(page, '____ß_ /');
});

test.each([
  ['animales-es&length=3', ['Dead', 'ñ'], '_ñ_ /'],
  ['animales-es&length=3', ['Dead', 'Shift', 'N', 'n'], '_ñ_ / n'],
  ['animales-es&length=4', ['Dead', 'ó'], '__o_ /'],
  ['animales-es&length=4', ['Dead', 'o'], '__o_ /'],
  ['sv&length=3', ['Dead', 'a', 'b'], 'b__ /'],
])('in %s, the keys %j leave %s', async (list, keys, board) => {
  const page = await open(`list=${list}`);
  await type(page, keys);
  await expectBoard(page, board);
});

test.each([
  [320, 568],
  [568, 320],
])('48 keys fit %i×%i, through 47 misses that each melt him a little', async (width, height) => {
  const page = await open('list=long&length=1', { ...PHONE, viewport: { width, height } });
  const { alphabet } = await api.read(idOf(page));
  const keys = await boxesOf(page, '#keyboard button');
  expect(keys).toHaveLength(48);
  expect(Math.min(...keys.flatMap((box) => [box.width, box.height]))).toBeGreaterThanOrEqual(24);

  const pictures = new Set();
  for (const [n, letter] of [...alphabet.slice(1)].entries()) {
    await type(page, letter);
    await expectMessage(page, `. ${n + 1} miss`);
    pictures.add(await page.locator('#drawing').getAttribute('aria-label'));
  }
  expect([...pictures].filter((picture) => picture.includes('% melted'))).toHaveLength(47);
  await type(page, 'a');
  await expectMessage(page, 'New best: 47!');
  expect(await overflowOf(page)).toEqual([0, 0]);
});
