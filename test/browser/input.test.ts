import { expect, test } from 'vitest';
import {
  button,
  expectBoard,
  expectMessage,
  field,
  hold,
  idOf,
  key,
  newTab,
  openGame,
  PHONE,
  typeOnKey,
  visit,
  watchGuesses,
} from './support.ts';

test('the page takes the letters that it plays, and leaves shortcuts to the browser', async () => {
  const page = await openGame();
  const sent = watchGuesses(page);
  await page.evaluate(() => {
    window.prevented = [];
    window.addEventListener('keydown', (event) => event.defaultPrevented && window.prevented.push(event.key));
  });
  for (const keys of ['Control+r', 'Meta+c', 'Alt+g', 'Control+Shift+K', 'F2', 'Space']) {
    await page.keyboard.press(keys);
  }
  await page.keyboard.type('a');
  await expectBoard(page, 'a____ /');
  expect(sent).toEqual(['a']);
  expect(await page.evaluate(() => window.prevented)).toEqual(['a']);
});

test('a repeat, or what is no letter of the game, gets a polite message and no miss', async () => {
  const page = await openGame();
  for (const [typed, message] of [
    ['7', 'Please try again with a letter'],
    ['zz', 'You have already tried "z". Please'],
    ['é', 'Please try again with a letter'],
    ['Aa', 'You have already tried "a". Please'],
    ['ж', 'Please try again with a letter'],
  ]) {
    // The physical key is the same for all: on any layout, the letter typed is the letter guessed.
    for (const character of typed) await typeOnKey(page, character);
    await expectMessage(page, message);
  }
  await expectBoard(page, 'a____ / z');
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

test('straight after a field is used, a letter is a guess and leaves the field alone', async () => {
  const page = await openGame();
  const difficulty = field(page, 'Difficulty');
  const label = page.locator('label', { hasText: 'Difficulty' });
  for (const [use, chosen, letter] of [
    [() => difficulty.selectOption('easy'), 'easy', 'n'],
    [() => difficulty.press('ArrowDown'), 'normal', 'h'],
    [() => difficulty.press('h'), 'hard', 'e'],
    [() => label.click({ position: { x: 5, y: 9 } }), 'hard', 'n'],
  ]) {
    await difficulty.focus();
    await use();
    await page.keyboard.type(letter);
    await expectMessage(page, `"${letter}"`);
    expect(await difficulty.inputValue()).toBe(chosen);
    await difficulty.blur();
  }
});

test('a letter is still a guess after a look at another window', async () => {
  const page = await openGame();
  const difficulty = field(page, 'Difficulty');
  await difficulty.focus();
  await difficulty.selectOption('easy');
  // A window that loses the focus tells its active element so.
  await difficulty.dispatchEvent('focusout');
  await page.keyboard.type('h');
  expect(await difficulty.inputValue()).toBe('easy');
  await expectBoard(page, '_____ / h');
});

/** Types as if at this second of the clock, however slow the machine is. */
async function typeAt(page, timestamp, letters) {
  const session = await page.context().newCDPSession(page);
  for (const key of letters) {
    await session.send('Input.dispatchKeyEvent', { type: 'keyDown', key, text: key, timestamp });
  }
}

test('choices can be typed into one field after another, and after a pause letters are guesses', async () => {
  const page = await openGame();
  const sent = watchGuesses(page);
  await field(page, 'Length').focus();
  const now = Date.now() / 1000;
  await typeAt(page, now, '4');
  await page.keyboard.press('Tab');
  await typeAt(page, now, 'hard');
  await typeAt(page, now + 5, 'e');
  await expectBoard(page, '____e /');
  expect([sent, await field(page, 'Difficulty').inputValue()]).toEqual([['e'], 'hard']);
});

test("after a pause, a letter no longer adds to a field's search", async () => {
  const page = await openGame();
  await field(page, 'Difficulty').focus();
  const now = Date.now() / 1000;
  await typeAt(page, now, 'h');
  await typeAt(page, now + 5, 'a');
  await expectBoard(page, 'a____ /');
  expect(await field(page, 'Difficulty').inputValue()).toBe('hard');
});

test('once a key has confirmed what a field already had, letters are guesses', async () => {
  const page = await openGame();
  const difficulty = field(page, 'Difficulty');
  const isOpen = () => difficulty.evaluate((select) => select.matches(':open'));
  await difficulty.press('Space');
  await expect.poll(isOpen).toBe(true);
  await page.keyboard.press('Enter');
  await expect.poll(isOpen).toBe(false);

  await typeAt(page, Date.now() / 1000 + 5, 'eat');
  await expectMessage(page, 'no "t"');
  expect(await difficulty.inputValue()).toBe('normal');
  await expectBoard(page, 'a___e / t');
});

test('keys show at once that they are waiting', async () => {
  const page = await openGame('/?length=5', { intercepts: true });
  const border = (letter) => key(page, letter).evaluate((one) => getComputedStyle(one).borderStyle);
  const release = await hold(page, '**/guesses');
  await page.keyboard.type('aZ');
  expect(await page.locator('[aria-busy=true]').allTextContents()).toEqual(['A', 'Z']);
  expect(await border('a')).not.toBe(await border('b'));
  release();
  await expectBoard(page, 'a____ / z');
  expect(await page.locator('[aria-busy=true]').count()).toBe(0);
});

/** Clicks as if at this second of the clock. */
async function clickAt(page, timestamp, x, y) {
  const session = await page.context().newCDPSession(page);
  for (const type of ['mousePressed', 'mouseReleased']) {
    await session.send('Input.dispatchMouseEvent', { type, timestamp, x, y, button: 'left', clickCount: 1 });
  }
}

test('a double tap leaves the answer, and a later tap is told that it is a repeat', async () => {
  const page = await openGame();
  const { x, y } = await key(page, 'z').boundingBox();
  const now = Date.now() / 1000;
  for (const [later, message] of [
    [0, 'Sorry, there is no "z".'],
    [0.2, 'Sorry, there is no "z".'],
    [5, 'You have already tried "z".'],
  ]) {
    await page.getByRole('status').evaluate((status) => status.replaceChildren());
    await clickAt(page, now + later, x + 9, y + 9);
    await expectMessage(page, message);
  }
});

test('the second tap of a double tap plays nothing if it slips from an answer to a key', async () => {
  const page = await openGame('/?length=5', PHONE);
  const sent = watchGuesses(page);
  const keyTop = (await key(page, 'a').boundingBox()).y;
  const now = Date.now() / 1000;
  let x;
  for (const [n, name] of ['No', 'Yes, clear'].entries()) {
    await button(page, 'Clear record').press('Enter');
    const box = await button(page, name).boundingBox();
    x = box.x + box.width / 2;
    await clickAt(page, now + n, x, box.y + box.height - 3);
    await clickAt(page, now + n + 0.2, x, keyTop + 5);
  }
  await expectMessage(page, 'The record is cleared.');
  await clickAt(page, now + 2, x, keyTop + 5);
  await expectMessage(page, '. 1 miss.');
  expect(sent).toHaveLength(1);
});

test('Escape, Tab and Enter answer a question, and a typed letter does nothing', async () => {
  const page = await openGame();
  const press = async (...keys) => {
    for (const one of keys) await page.keyboard.press(one);
  };
  for (const keys of [['Escape'], ['Enter'], ['Tab', 'Tab', 'Space'], ['Tab', 'Shift+Tab', 'Enter']]) {
    await button(page, 'Clear record').click();
    await expectMessage(page, 'Clear the record');
    await page.keyboard.type('yes, no thanks');
    await expectMessage(page, 'Clear the record');
    await press(...keys);
    expect(await button(page, 'No').count()).toBe(0);
  }
  await page.keyboard.type('z');
  await expectBoard(page, '_____ / z');

  await button(page, 'Give up').dblclick();
  await expectMessage(page, 'Give up and see the word? It counts as lost.');
  await press('Tab', 'Enter');
  await expectMessage(page, 'Game over');
});

/** A game whose clock moves only when the test says so. */
async function openPaused(path, options) {
  const page = await newTab(options);
  await page.clock.install();
  await visit(page, path);
  await page.clock.pauseAt(Date.now() + 600_000);
  return page;
}

/** Gives what the page says at once. */
async function enterAfter(page, ms) {
  await page.clock.runFor(ms);
  await page.keyboard.press('Enter');
  return page.getByRole('status').textContent();
}

test('Enter starts the next game, but not in the first second, and not from a control', async () => {
  const page = await openPaused('/?length=1');
  const press = (ms) => enterAfter(page, ms);
  await page.keyboard.type('a');
  await expectMessage(page, 'you won');
  expect(await press(900)).toContain('you won');
  await button(page, 'Clear record').focus();
  expect(await press(200)).toContain('Clear the record');
  await page.keyboard.press('Escape');
  await press(0);
  await expectBoard(page, '_ /');

  await key(page, 'a').click();
  await expectMessage(page, 'you won');
  await press(1000);
  await expectBoard(page, '_ /');
});

test('a whole word and Enter leave the result that its first letter brought', async () => {
  const page = await openPaused('/?length=5&maxMisses=1');
  for (const letter of 'zebra') {
    await page.clock.runFor(400);
    await page.keyboard.type(letter);
    await expectMessage(page, 'Game over');
  }
  expect(await enterAfter(page, 400)).toContain('Game over');
  await enterAfter(page, 600);
  await expectBoard(page, '_____ /');
});

test('Enter does not press a key that was clicked', async () => {
  const page = await openGame();
  const sent = watchGuesses(page);
  await key(page, 'q').click();
  await page.keyboard.type('z');
  await page.keyboard.press('Enter');
  await page.keyboard.type('a');
  await expectBoard(page, 'a____ / q z');
  expect(sent).toEqual([...'qza']);
});

test('Enter presses a button that was clicked earlier, once Tab has led back to it', async () => {
  const page = await openGame();
  await button(page, 'Give up').click();
  for (const one of ['Escape', 'Shift+Tab', 'Shift+Tab', 'Enter']) await page.keyboard.press(one);
  expect(await page.getByRole('status').textContent()).toBe('Give up and see the word?');
});

test('Enter starts the next game from a key of the finished one, and from a dead link', async () => {
  const page = await openPaused('/?length=1');
  await key(page, 'b').focus();
  await wonAWhileAgo(page);
  await page.keyboard.press('Enter');
  await expectBoard(page, '_ /');

  await page.goto(`/?length=5#${'0'.repeat(64)}`);
  await expectMessage(page, 'This game has expired');
  await page.keyboard.press('Enter');
  await expectBoard(page, '_____ /');
});

const JAMMED = { status: 503, json: { code: 'unavailable', detail: 'Please wait.' } };

test("Enter brings back a game that failed to load, whether it is the tab's or a friend's", async () => {
  const page = await openPaused('/?length=5', { intercepts: true });
  await page.keyboard.type('z');
  await expectBoard(page, '_____ / z');
  const friend = await newTab({ intercepts: true });
  const link = `/#${await idOf(page)}`;

  for (const [tab, load] of [
    [page, () => page.reload()],
    [friend, () => friend.goto(link)],
  ]) {
    await tab.route('**/api/games/*', (route) => route.fulfill(JAMMED), { times: 1 });
    await load();
    await button(tab, 'Try again').waitFor();
    await tab.keyboard.press('Enter');
    await expectMessage(tab, 'Guess a letter');
    expect(await tab.locator('#incorrect').textContent()).toBe('z');
  }
});

test('Enter does not send a failed guess again', async () => {
  const page = await openPaused('/?length=5', { intercepts: true });
  await page.route('**/guesses', (route) => route.fulfill(JAMMED), { times: 1 });
  await page.keyboard.type('z');
  await expectMessage(page, 'Please wait.');
  expect(await enterAfter(page, 5000)).toBe('Please wait.');
});

/** A result that has been on the screen long enough for Enter to pass it over. */
async function wonAWhileAgo(page) {
  await page.keyboard.type('a');
  await expectMessage(page, 'you won');
  await page.clock.runFor(1000);
}

test('Enter starts the next game from a field or link that was clicked, but not from one reached by Tab', async () => {
  const page = await openPaused('/?length=1');
  // The link leads to another site, so its uses are counted and not followed.
  await page.evaluate(() => {
    window.lookUps = 0;
    document.addEventListener('click', (event) => {
      if (!event.target.closest('a')) return;
      event.preventDefault();
      window.lookUps++;
    });
  });
  const press = async (...keys) => {
    for (const one of keys) await page.keyboard.press(one);
    return page.getByRole('status').textContent();
  };

  await wonAWhileAgo(page);
  await field(page, 'Difficulty').click();
  expect(await press('ArrowDown', 'Enter')).toContain('you won');
  await press('Enter');
  await expectBoard(page, '_ /');
  expect(await page.locator('#game-difficulty').textContent()).toBe('Hard');

  await page.keyboard.type('a');
  await page.getByRole('link').click();
  expect(await press('Enter')).toContain('you won');
  await page.clock.runFor(1000);
  await page.getByRole('link').click();
  await press('Enter');
  await expectBoard(page, '_ /');
  expect(await page.evaluate(() => window.lookUps)).toBe(2);

  await wonAWhileAgo(page);
  await page.getByRole('link').click();
  expect(await press('Tab', 'Shift+Tab', 'Enter')).toContain('you won');
  expect(await page.evaluate(() => window.lookUps)).toBe(4);
});

test('Enter starts no game from behind a question or the dialog', async () => {
  const page = await newTab();
  await page.clock.install();
  await visit(page, '/?length=1');
  await wonAWhileAgo(page);
  await button(page, 'Clear record').click();
  await page.locator('#word').click();
  await page.keyboard.press('Enter');
  await expectMessage(page, 'Clear the record');
  await button(page, 'No').click();

  await button(page, 'Share').click();
  await page.getByRole('dialog').waitFor();
  await page.keyboard.press('Enter');
  expect(await page.getByRole('status').textContent()).toContain('you won');
});
