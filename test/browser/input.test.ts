import { expect, test } from 'vitest';
import { expectBoard, expectMessage, hold, key, newTab, openGame, PHONE, watchGuesses } from './support.ts';

test('shortcuts make no guess, and are left to the browser', async () => {
  const page = await openGame();
  const sent = watchGuesses(page);
  await page.evaluate(() => {
    window.prevented = [];
    window.addEventListener('keydown', (event) => window.prevented.push(event.defaultPrevented));
  });
  for (const keys of ['Control+r', 'Meta+c', 'Alt+g', 'Control+Shift+K', 'F2', 'Space', 'Enter']) {
    await page.keyboard.press(keys);
  }
  await page.keyboard.type('a');
  await expectBoard(page, 'a____ /');
  expect(sent).toEqual(['a']);
  expect(new Set(await page.evaluate(() => window.prevented))).toEqual(new Set([false]));
});

test('letters typed faster than replies arrive go one at a time, in order', async () => {
  const page = await openGame();
  const sent = watchGuesses(page);
  const release = await hold(page, '**/guesses');
  await page.keyboard.type('zQxjk');
  await expect.poll(() => sent).toEqual(['z']);
  release();
  await expectBoard(page, '_____ / j k q x z');
  expect(sent.join('')).toBe('zQxjk');
});

test('letters typed before the game has loaded are kept', async () => {
  const page = await newTab();
  const release = await hold(page, '**/api/games');
  await page.goto('/?length=5');
  await page.keyboard.type('az');
  release();
  await expectBoard(page, 'a____ / z');
});

/** Types through the browser's own input path, with a physical key that need not match the character. */
async function typeOnKey(page, character, code = 'Digit2') {
  const session = await page.context().newCDPSession(page);
  await session.send('Input.dispatchKeyEvent', { type: 'keyDown', key: character, text: character, code });
}

test.each([
  ['zz', 'You have already tried "z". Please', '_____ / z'],
  ['Aa', 'You have already tried "a". Please', 'a____ /'],
  ['7', 'Please try again with a letter', '_____ /'],
  ['é', 'Please try again with a letter', '_____ /'],
  ['ж', 'Please try again with a letter', '_____ /'],
])('%s gets a polite message, and no further miss', async (typed, message, board) => {
  const page = await openGame();
  for (const character of typed) await typeOnKey(page, character);
  await expectMessage(page, message);
  await expectBoard(page, board);
});

test('on any layout, the letter typed is the letter guessed', async () => {
  const page = await openGame();
  await typeOnKey(page, 'a', 'KeyQ');
  await typeOnKey(page, 'm', 'Semicolon');
  await expectBoard(page, 'a____ / m');
});

test('typing in a settings field makes no guess', async () => {
  const page = await openGame();
  const sent = watchGuesses(page);
  for (const label of ['Length', 'Difficulty', 'Miss limit']) await page.getByLabel(label).press('h');
  await key(page, 'a').click();
  await expectBoard(page, 'a____ /');
  expect([sent, await page.getByLabel('Difficulty').inputValue()]).toEqual([['a'], 'hard']);
});

test('two quick taps are two guesses and no zoom, and a pinch still zooms', async () => {
  const page = await openGame('/?length=5', PHONE);
  const session = await page.context().newCDPSession(page);
  const sent = watchGuesses(page);
  const scale = () => page.evaluate(() => visualViewport.scale);

  await key(page, 'a').tap();
  await key(page, 'b').tap();
  const { x, y } = await key(page, 'c').boundingBox();
  await page.touchscreen.tap(x + 9, y + 9);
  await page.touchscreen.tap(x + 9, y + 9);
  await expect.poll(() => sent.join('')).toBe('abcc');
  expect(await scale()).toBe(1);
  // Safari, unlike Chromium, zooms on a double tap without this.
  expect(await key(page, 'a').evaluate((one) => getComputedStyle(one).touchAction)).toBe('manipulation');

  const fingers = (type, ...xs) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints: xs.map((x, id) => ({ x, y: 150, id })) });
  await fingers('touchStart', 140, 180);
  for (let apart = 30; apart <= 120; apart += 10) await fingers('touchMove', 160 - apart, 160 + apart);
  await fingers('touchEnd');
  await expect.poll(scale).toBeGreaterThan(1.5);
});
