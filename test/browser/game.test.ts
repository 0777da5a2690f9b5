// What the screen makes of a game. test/page has the rules behind it.
import { expect, test } from 'vitest';
import { MISS_LIMITS } from '../../web/client/settings.ts';
import { LETTERS } from '../support/words.ts';
import {
  button,
  choose,
  expectBoard,
  expectMessage,
  field,
  giveUp,
  key,
  newGame,
  newTab,
  openGame,
  server,
  visit,
} from './support.ts';

const textOf = (page, selector) => page.locator(selector).textContent();
const described = (page) => page.locator('#drawing').getAttribute('aria-label');

/** How far his head is above the ground, in the picture's units. */
const heightOf = (page) =>
  page.locator('#drawing').evaluate((drawing) => {
    const toPicture = drawing.getScreenCTM().inverse();
    return -toPicture.multiply(drawing.querySelector('.head').getScreenCTM()).f;
  });

test('the page says the aim, and a word found in time with the mouse saves the snowman', async () => {
  const page = await openGame('/?length=4');
  await expectMessage(page, 'before the snowman melts');
  const whole = await heightOf(page);
  for (const letter of 'zeb') await key(page, letter).click();
  await expectBoard(page, '_e__ / b z');
  expect(await textOf(page, '#miss-count')).toBe('2 misses');
  for (const letter of 'lha') await key(page, letter).click();
  await expectMessage(
    page,
    'Game over: you won! The word was "heal". Misses: 2. You have won 1 of 1 game on Normal. Your best is 2 misses.',
  );
  expect([await described(page), await heightOf(page)]).toEqual([
    expect.stringContaining('confetti'),
    expect.closeTo(whole),
  ]);

  const link = page.getByRole('link', { name: 'heal' });
  expect(await link.evaluate(({ href, target }) => [href, target])).toEqual([
    'https://en.wiktionary.org/w/index.php?search=heal',
    '_blank',
  ]);
});

test('with no limit, each miss melts him until the twelfth, and the game goes on to a plainer win', async () => {
  const page = await openGame('/?length=1');
  for (const [n, letter] of [...'bcdefghijklm'].entries()) {
    expect(await textOf(page, '#stake')).toContain(`Melts in ${12 - n} miss`);
    expect(await described(page)).not.toContain('puddle');
    const before = await heightOf(page);
    await page.keyboard.type(letter);
    await expectMessage(page, `no "${letter}"`);
    expect(before - (await heightOf(page))).toBeGreaterThan(2);
  }
  await expectMessage(page, 'The snowman has melted');
  expect(await described(page)).toContain('puddle');

  await page.keyboard.type('na');
  await expectMessage(page, 'you got there in the end. The word was "a". Misses: 13. You have won 1 of 1');
  expect([await described(page), await page.locator('#flakes *').count()]).toEqual([
    expect.stringContaining('smiling puddle'),
    0,
  ]);
});

test('with a limit, he is a puddle when the misses run out, and only sad if the player gives up', async () => {
  const page = await openGame('/?length=5&maxMisses=2');
  await button(page, 'Give up').click();
  expect(await textOf(page, '#message')).toBe('Give up and see the word?');
  await button(page, 'Yes, give up').click();
  await expectBoard(page, 'apple /');
  await page.keyboard.type('z7');
  expect(await textOf(page, '#message')).toBe('Game over. The word was "apple". Misses: 0. ');
  expect(await described(page)).toBe('A sad snowman');

  await newGame(page);
  await page.keyboard.type('xz');
  await expectMessage(page, 'the misses ran out');
  expect(await described(page)).toContain('puddle');
});

test('at each miss of every limit he has one hat, which falls when he is three quarters gone', async () => {
  const page = await newTab();
  const hats = () =>
    page
      .locator('#drawing [href="#hat"]')
      .evaluateAll((all) =>
        all
          .filter((hat) => hat.checkVisibility({ opacityProperty: true }))
          .map((hat) => `${hat.classList} ${getComputedStyle(hat).opacity}`),
      );
  for (const limit of ['', ...MISS_LIMITS]) {
    await visit(page, `/?length=1&maxMisses=${limit}`);
    const meltsAt = limit || 12;
    for (let misses = 0; misses <= meltsAt; misses++) {
      // The word is "a", so every later letter misses.
      if (misses > 0) await page.keyboard.type(LETTERS[misses]);
      await page.waitForFunction((n) => document.querySelectorAll('#incorrect span').length === n, misses);
      const hat = misses * 4 < meltsAt * 3 ? 'worn-hat 1' : 'fallen-hat 1';
      expect(await hats(), `${misses} of ${meltsAt}`).toEqual([hat]);
    }
  }
});

test('a link presets the fields, which set the next game, and the caption has the settings of this one', async () => {
  const page = await openGame('/?length=5&difficulty=hard&maxMisses=10');
  const shown = async () =>
    `${await page.locator('.caption').innerText()} ${await textOf(page, '#miss-count')}`;
  expect(await page.getByRole('combobox').evaluateAll((all) => all.map(({ value }) => value))).toEqual([
    '5',
    'hard',
    '10',
  ]);
  expect(await field(page, 'Length').innerText()).toBe('Any\n1\n4\n5\n16\n22\n31');

  await page.keyboard.type('z');
  await expectBoard(page, '_____ / z');
  await choose(page, { Length: '4', Difficulty: 'easy', 'Miss limit': '' });
  expect(await shown()).toMatch(/^Hard\s5 letters 1 of 10 misses$/);
  await button(page, 'New game').click();
  await expectMessage(page, 'Give up this game? It counts as lost.');
  await button(page, 'Yes, give up').click();
  await expectMessage(page, 'That word was "apple".');
  expect(await shown()).toMatch(/^Easy\s4 letters 0 misses$/);
});

test('a failure marks its key and offers to try again, and text from elsewhere stays text', async () => {
  const page = await openGame('/?length=5&list=<img src=x>', { intercepts: true });
  await expectMessage(page, 'in place of "<img src=x>"');
  const json = { code: 'unavailable', detail: 'Please <b>wait</b>.' };
  await page.route('**/guesses', (route) => route.fulfill({ status: 503, json }), { times: 1 });
  await page.keyboard.type('z');
  await expectMessage(page, json.detail);
  expect(await page.locator('#keyboard .failed').allTextContents()).toEqual(['Z']);
  await button(page, 'Try again').click();
  await expectBoard(page, '_____ / z');
  expect(await button(page, 'Try again').count()).toBe(0);
});

test('a guess counts if the page is left before its reply, and other tabs follow the record', async () => {
  const page = await openGame('/?length=1', { intercepts: true });
  await page.keyboard.type('a');
  await expectMessage(page, 'won 1 of 1');
  const other = await visit(await page.context().newPage(), '/?length=5');
  await other.route('**/guesses', () => {});
  await Promise.all([other.waitForRequest('**/guesses'), other.keyboard.type('z')]);
  await visit(other, `${server.url}/?length=4`);
  await expectMessage(page, 'won 1 of 2');

  await button(other, 'Clear record').click();
  await button(other, 'Yes, clear').click();
  await expectMessage(other, 'The record is cleared. Find the word');
  await expectMessage(page, 'The record is cleared. Press New game to play.');
  await newGame(page);
  await page.keyboard.type('z');
  await giveUp(page);
  await expectMessage(page, 'You have played 1 game');
});
