import { expect, test } from 'vitest';
import {
  expectBoard,
  expectMessage,
  field,
  hold,
  key,
  newTab,
  openGame,
  PHONE,
  typeOnKey,
  watchGuesses,
} from './support.ts';

test('the page takes the letters that it plays, and leaves shortcuts to the browser', async () => {
  const page = await openGame();
  const sent = watchGuesses(page);
  await page.evaluate(() => {
    window.prevented = [];
    window.addEventListener('keydown', (event) => event.defaultPrevented && window.prevented.push(event.key));
  });
  for (const keys of ['Control+r', 'Meta+c', 'Alt+g', 'Control+Shift+K', 'F2', 'Space', 'Enter']) {
    await page.keyboard.press(keys);
  }
  await page.keyboard.type('a');
  await expectBoard(page, 'a____ /');
  expect(sent).toEqual(['a']);
  expect(await page.evaluate(() => window.prevented)).toEqual(['a']);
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
  await typeOnKey(page, 'a', { code: 'KeyQ' });
  await typeOnKey(page, 'm', { code: 'Semicolon' });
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

test.each([
  ['the mouse', (select) => select.selectOption('hard')],
  ['an arrow key', (select) => select.press('ArrowDown')],
])('once a difficulty is picked with %s, a letter is a guess', async (_name, pick) => {
  const page = await openGame();
  const difficulty = field(page, 'Difficulty');
  await difficulty.focus();
  await pick(difficulty);
  await page.keyboard.type('e');
  await expectBoard(page, '____e /');
  expect(await difficulty.inputValue()).toBe('hard');
  await page.keyboard.press('ArrowUp');
  expect(await difficulty.inputValue()).toBe('normal');
});

test.each([
  [
    'a click on its label',
    (page) => page.locator('label', { hasText: 'Difficulty' }).click({ position: { x: 5, y: 9 } }),
    'normal',
  ],
  ['its first letter', (page) => field(page, 'Difficulty').press('h'), 'hard'],
])('straight after %s, a letter is a guess and leaves the field alone', async (_name, use, difficulty) => {
  const page = await openGame();
  await use(page);
  await page.keyboard.type('ea');
  await expectBoard(page, 'a___e /');
  expect(await field(page, 'Difficulty').inputValue()).toBe(difficulty);
});

/** Types as if at this second of the clock, however slow the machine is. */
async function typeAt(page, timestamp, letters) {
  const session = await page.context().newCDPSession(page);
  for (const key of letters) {
    await session.send('Input.dispatchKeyEvent', { type: 'keyDown', key, text: key, timestamp });
  }
}

test('a choice can be typed into a field in full, and after a pause letters are guesses', async () => {
  const page = await openGame();
  const now = Date.now() / 1000;
  await field(page, 'Difficulty').focus();
  await typeAt(page, now, 'hard');
  await typeAt(page, now + 5, 'e');
  await expectBoard(page, '____e /');
  expect(await field(page, 'Difficulty').inputValue()).toBe('hard');
});

test('typing in one field and at once in the next plays nothing', async () => {
  const page = await openGame();
  const sent = watchGuesses(page);
  await field(page, 'Length').focus();
  const now = Date.now() / 1000;
  await typeAt(page, now, '4');
  await page.keyboard.press('Tab');
  await typeAt(page, now, 'hard');
  await key(page, 'p').click();
  await expectBoard(page, '_pp__ /');
  expect([sent, await field(page, 'Difficulty').inputValue()]).toEqual([['p'], 'hard']);
});

test('keys show at once that they are waiting', async () => {
  const page = await openGame();
  const border = (letter) => key(page, letter).evaluate((one) => getComputedStyle(one).borderStyle);
  const release = await hold(page, '**/guesses');
  await page.keyboard.type('aZ');
  expect(await page.locator('[aria-busy=true]').allTextContents()).toEqual(['A', 'Z']);
  expect(await border('a')).not.toBe(await border('b'));
  release();
  await expectBoard(page, 'a____ / z');
  expect(await page.locator('[aria-busy=true]').count()).toBe(0);
});

test('a double tap leaves the answer, and a later tap is told that it is a repeat', async () => {
  const page = await openGame();
  const session = await page.context().newCDPSession(page);
  const { x, y } = await key(page, 'z').boundingBox();
  const tapAt = async (timestamp) => {
    await page.getByRole('status').evaluate((status) => status.replaceChildren());
    for (const type of ['mousePressed', 'mouseReleased']) {
      const where = { x: x + 9, y: y + 9, button: 'left', clickCount: 1 };
      await session.send('Input.dispatchMouseEvent', { type, timestamp, ...where });
    }
    await expectMessage(page, '"z"');
  };
  const now = Date.now() / 1000;
  await tapAt(now);
  await tapAt(now + 0.2);
  await expectMessage(page, 'Sorry, there is no "z".');
  await tapAt(now + 5);
  await expectMessage(page, 'You have already tried "z".');
});
