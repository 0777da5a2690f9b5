import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from 'vitest';
import { button, expectBoard, expectMessage, key, openGame, server } from './support.ts';

test('a whole game can be played with Tab and Enter, and each result is announced', async () => {
  const page = await openGame('/?length=1');
  const press = async (...keys) => {
    for (const one of keys) await page.keyboard.press(one);
  };

  await press('Tab', 'Tab', 'Tab', 'Tab', 'Enter');
  await expectMessage(page, 'Sorry, there is no "b". blank. 1 miss. Melts in 11 misses.');
  expect(await page.locator('button:focus').getAttribute('aria-label')).toBe('B, miss');
  await press('Shift+Tab', 'Enter');
  await expectMessage(page, 'you won');
  expect(await button(page, 'A, hit').count()).toBe(1);
  await press('Shift+Tab');
  expect(await page.locator('a:focus').textContent()).toBe('a');
  await press('Shift+Tab', 'Enter');
  await expectMessage(page, 'The word has 1 letter.');
});

test('in both themes, axe finds nothing, and a hit, a miss and an untried key differ in greyscale', async () => {
  const page = await openGame();
  const looks = (letter) =>
    key(page, letter).evaluate((one) => {
      const { backgroundColor, backgroundImage } = getComputedStyle(one);
      const [red, green, blue] = backgroundColor.match(/\d+/g).map(Number);
      return { grey: 0.2126 * red + 0.7152 * green + 0.0722 * blue, isStruck: backgroundImage !== 'none' };
    });
  const axe = () => new AxeBuilder({ page }).setLegacyMode();
  const check = async () => {
    await page.emulateMedia({ colorScheme: 'light' });
    expect((await axe().analyze()).violations).toEqual([]);
    // A theme changes only the colours.
    await page.emulateMedia({ colorScheme: 'dark' });
    expect((await axe().withTags('cat.color').analyze()).violations).toEqual([]);
  };

  await page.keyboard.type('az');
  await expectBoard(page, 'a____ / z');
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    const [hit, miss, untried] = [await looks('a'), await looks('z'), await looks('b')];
    expect([hit.isStruck, miss.isStruck, untried.isStruck]).toEqual([false, true, false]);
    expect(Math.abs(hit.grey - untried.grey)).toBeGreaterThan(100);
  }
  await button(page, 'Give up').click();
  await check();
  await button(page, 'Yes, give up').click();
  await expectMessage(page, 'Game over');
  await check();
  await button(page, 'Share').click();
  await check();
  await page.goto('/play');
  await check();
});

test('a win is celebrated and comes to rest, and with reduced motion nothing moves', async () => {
  const page = await openGame('/?length=1');
  const moves = () =>
    page
      .locator('body *')
      .evaluateAll((all) =>
        all
          .map((one) => getComputedStyle(one))
          .some((s) => s.animationName + s.transitionDuration !== 'none0s'),
      );
  await page.keyboard.type('za');
  await expectMessage(page, 'you won');
  expect(await moves()).toBe(false);

  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const ends = await page.evaluate(() =>
    document.getAnimations().map(({ effect }) => effect.getComputedTiming().endTime),
  );
  expect(ends.length).toBeGreaterThan(0);
  expect(Math.max(...ends)).toBeLessThan(5000);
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
  expect(page.url()).toBe(`${server.url}/?length=4&difficulty=easy&maxMisses=8`);
});
