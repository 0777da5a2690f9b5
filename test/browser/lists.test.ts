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
  newTab,
  openGame,
  openSchoolPage,
  overflowOf,
  PHONE,
  SMALLEST,
  typeOnKey,
  visit,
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

test('the list is chosen in a field, with lengths of its own, and is in the link', async () => {
  const page = await open('length=3');
  expect(await field(page, 'List').inputValue()).toBe('week-3');
  await choose(page, { List: 'de' });
  expect(await field(page, 'Length').locator('option').allTextContents()).toEqual(['Any', '6']);
  await expectMessage(page, 'The list "de" has no words of 3 letters, so Length is now Any.');
  await newGame(page);
  await expectMessage(page, 'The word has 6 letters.');
  expect(await page.locator('.caption').innerText()).toMatch(/\sde$/);
  await button(page, 'Share').click();
  expect(await page.getByLabel('Link', { exact: true }).inputValue()).toBe(
    `${url}/?list=de&difficulty=normal`,
  );
});

test('each language has its own keys, and a game ends in the true spelling', async () => {
  const page = await newTab({ baseURL: url });
  for (const [list, language, someKeys, typed, shown] of [
    ['week-3&length=4', 'en', 'XYZ', 'cafe', 'CAFÉ'],
    ['animales&length=8', 'es', 'NÑO', 'pingÜo', 'PINGÜINO'],
    ['de', 'de', 'SßT', 'straße', 'STRAßE'],
    ['sv&length=5', 'sv', 'ZÅÄÖ', 'bjÖrn', 'BJÖRN'],
    ['tr&length=4', 'tr', 'HIİJ', 'ILK', 'ILIK'],
    ['tr&length=3', 'tr', 'HIİJ', 'İK', 'İKİ'],
    ['el', 'el', 'ΡΣΤ', 'καλός', 'καλός'],
    ['uk&length=4', 'uk', 'ЩЬЮ', 'їжак', 'ЇЖАК'],
  ]) {
    await visit(page, `/?list=${list}`);
    expect(await seen(page, '#keyboard button')).toContain(someKeys);
    expect(await page.locator(`:is(#word, #keyboard)[lang=${language}]`).count()).toBe(2);
    await type(page, typed);
    await expectMessage(page, 'Misses: 0. You have won');
    expect(await seen(page, '#word span')).toBe(shown);
  }
});

test('a missed ß is not shown as SS, nor a Turkish i as I', async () => {
  const page = await open('list=long&length=1');
  await type(page, 'ßs');
  await expect.poll(() => seen(page, '#incorrect')).toBe('S ß');
  await page.goto('/?list=tr&length=4');
  await button(page, 'İ').click();
  await expect.poll(() => seen(page, '#incorrect')).toBe('İ');
});

test("a letter of another language costs nothing, and the message names the game's letters", async () => {
  const page = await open('list=sv&length=3');
  await type(page, 'ç');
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

test('after a dead key, a letter is the one key that it could be, or else nothing', async () => {
  const page = await open('list=animales-es&length=3');
  await type(page, ['Dead', 'Shift', 'N', 'n']);
  await expectBoard(page, '_ñ_ / n');
  await type(page, ['Dead', 'o', 'Dead', 'é']);
  await expectBoard(page, '_ño / e n');

  await visit(page, '/?list=sv&length=3');
  await type(page, ['Dead', 'a', 'b']);
  await expectBoard(page, 'b__ /');
  await type(page, ['Dead', 'å']);
  await expectBoard(page, 'bå_ /');
});

test('48 keys, 47 misses and a result fit the smallest phone, either way up', async () => {
  const page = await open('list=long&length=1', PHONE);
  await button(page, 'Share').click();
  await button(page, 'Close').click();
  const id = await idOf(page);
  await api.play(id, (await api.read(id)).alphabet.slice(1));
  await page.reload();
  await expectMessage(page, 'moved on');
  await type(page, 'a');
  await expectMessage(page, 'Your best is 47 misses.');
  for (const [width, height] of SMALLEST) {
    await page.setViewportSize({ width, height });
    const keys = await boxesOf(page, '#keyboard button');
    expect(keys).toHaveLength(48);
    expect(Math.min(...keys.flatMap((box) => [box.width, box.height]))).toBeGreaterThanOrEqual(24);
    expect(await overflowOf(page)).toEqual([0, 0]);
  }
});

test("a double tap on the dialog's Close does not reach the field below it", async () => {
  const page = await open('length=3', PHONE);
  await button(page, 'Share').tap();
  const middleOf = async (selector) => {
    const [{ x, y, width, height }] = await boxesOf(page, selector);
    return { x: x + width / 2, y: y + height / 2 };
  };
  // Where Close lies depends on the font, so the dialog is moved until Close covers a field.
  await page.getByRole('dialog').waitFor();
  const [close, { x, y }] = [await middleOf('#close-share'), await middleOf('#difficulty')];
  const shift = `${x - close.x}px ${y - close.y}px`;
  await page
    .getByRole('dialog')
    .evaluate(({ style }, translate) => Object.assign(style, { translate }), shift);
  // The dialog's closing may take the focus back, so the field notes that it had it.
  await field(page, 'Difficulty').evaluate((select) => {
    select.addEventListener('focus', () => Object.assign(window, { wasReached: true }));
  });
  const session = await page.context().newCDPSession(page);
  // The taps carry their own time, so a slow machine cannot part them.
  const tap = { x, y, button: 'left', clickCount: 1, timestamp: Date.now() / 1000 };
  for (const _ of [1, 2]) {
    for (const type of ['mousePressed', 'mouseReleased'])
      await session.send('Input.dispatchMouseEvent', { type, ...tap });
    await expect.poll(() => page.evaluate(() => document.activeElement.id), { timeout: 20_000 }).toBe('word');
  }
  expect(await page.getByRole('dialog').isVisible()).toBe(false);
  expect(await page.evaluate(() => window.wasReached)).toBeUndefined();
  expect(await page.locator('select:is(:focus, :open)').count()).toBe(0);
});

test("a class page's link plays its list, even if the fields had that list during another game", async () => {
  const linkTo = (list) => `<a href="${url}/?list=${list}&difficulty=normal">${list}</a>`;
  const page = await openSchoolPage(`${linkTo('week-3')} ${linkTo('de')}`, { baseURL: url });
  await page.getByText('week-3').click();
  await expectMessage(page, 'Guess a letter');
  await page.keyboard.type('z');
  await expectMessage(page, 'no "z"');
  await choose(page, { List: 'de' });

  await page.goBack();
  await page.getByText('de').click();
  await expectMessage(page, 'Guess a letter');
  expect(await page.locator('#game-list').textContent()).toBe('de');
});
