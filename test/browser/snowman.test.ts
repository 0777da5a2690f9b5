import { expect, test } from 'vitest';
import { button, expectMessage, giveUp, openGame } from './support.ts';

const STILL = { reducedMotion: 'reduce' };

const described = (page) => page.locator('#drawing').getAttribute('aria-label');

/** How far his head is above the ground, in the picture's units. He starts at 95. */
const heightOf = (page) =>
  page.locator('#drawing').evaluate((drawing) => {
    const toPicture = drawing.getScreenCTM().inverse();
    return -toPicture.multiply(drawing.querySelector('.head').getScreenCTM()).f;
  });

test.each([1, 6, ''])('every miss melts him, and he is a puddle only at the limit: %j', async (limit) => {
  const page = await openGame(`/?length=1&maxMisses=${limit}`, STILL);
  const look = async () => (await page.locator('#drawing').screenshot()).toString('base64');
  expect(await described(page)).toBe('A happy snowman');
  const pictures = [await look()];
  for (const letter of 'bcdefghijklmnopqrstuvwxyz'.slice(0, limit || 25)) {
    expect(await described(page)).not.toContain('puddle');
    const before = await heightOf(page);
    await page.keyboard.type(letter);
    await button(page, `${letter.toUpperCase()}, miss`).waitFor();
    expect(before - (await heightOf(page))).toBeGreaterThan(2);
    pictures.push(await look());
  }
  expect(new Set(pictures).size).toBe(pictures.length);
  expect((await described(page)).includes('puddle')).toBe(limit !== '');
});

test('giving up does not make him a puddle', async () => {
  const page = await openGame('/?length=5&maxMisses=6');
  await giveUp(page);
  await expectMessage(page, 'Game over');
  expect(await described(page)).toBe('A sad snowman');
});

test.each([
  ['no-preference', true],
  ['reduce', false],
])('a win makes him whole, with a celebration that ends: motion %s', async (reducedMotion, moves) => {
  const page = await openGame('/?length=1', { reducedMotion });
  const whole = await heightOf(page);
  await page
    .locator('#drawing')
    .evaluate((drawing) => drawing.addEventListener('animationend', () => (window.hasCelebrated = true)));
  await page.keyboard.type('stuvwxyza');
  await expectMessage(page, 'you won');
  await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
  await expect.poll(() => page.evaluate(() => window.hasCelebrated === true)).toBe(moves);
  expect(await described(page)).toContain('cheering');
  expect(await heightOf(page)).toBeCloseTo(whole);
});
