import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from 'vitest';
import { LETTERS } from '../support/words.ts';
import { boxesOf, button, expectBoard, expectMessage, key, openGame, PHONE } from './support.ts';

test.each([
  [22, 320, 568],
  [31, 320, 568],
  [22, 568, 320],
  [22, 1280, 720],
])(
  'a word of %i letters at %i×%i shows word, drawing and keys, in play and at the end',
  async (length, width, height) => {
    const page = await openGame(`/?length=${length}`, { ...PHONE, viewport: { width, height } });
    const boxes = (selector) => boxesOf(page, selector);

    for (const letters of ['', LETTERS.toReversed().join('')]) {
      await page.keyboard.type(letters);
      await expectMessage(page, letters ? 'Game over' : 'Guess a letter');
      const [slots, keys, drawing] = [
        await boxes('#word span'),
        await boxes('#keyboard button'),
        await boxes('#drawing'),
      ];
      const isOutside = ({ left, top, right, bottom }) =>
        left < 0 || top < 0 || right > width || bottom > height;

      expect([slots.length, keys.length]).toEqual([length, 26]);
      expect([...slots, ...keys, ...drawing].filter(isOutside)).toEqual([]);
      expect(Math.min(...keys.flatMap((box) => [box.width, box.height]))).toBeGreaterThanOrEqual(24);
      expect(drawing[0].height).toBeGreaterThan(60);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
  },
);

test.each(['light', 'dark'])(
  'in greyscale, %s, a hit, a miss and an untried key all differ',
  async (colorScheme) => {
    const page = await openGame('/?length=5', { colorScheme });
    await page.keyboard.type('az');
    await expectBoard(page, 'a____ / z');
    const looks = (letter) =>
      key(page, letter).evaluate((one) => {
        const { backgroundColor, backgroundImage } = getComputedStyle(one);
        const [red, green, blue] = backgroundColor.match(/\d+/g).map(Number);
        return { grey: 0.2126 * red + 0.7152 * green + 0.0722 * blue, isStruck: backgroundImage !== 'none' };
      });
    const [hit, miss, untried] = [await looks('a'), await looks('z'), await looks('b')];
    expect([hit.isStruck, miss.isStruck, untried.isStruck]).toEqual([false, true, false]);
    expect(Math.abs(hit.grey - untried.grey)).toBeGreaterThan(100);
  },
);

test('a whole game can be played with Tab and Enter, and each result is announced', async () => {
  const page = await openGame();
  const press = async (name) => {
    const hasFocus = () => button(page, name).evaluate((one) => one === document.activeElement);
    for (let tabs = 0; tabs < 40 && !(await hasFocus()); tabs++) await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
  };

  await press('A');
  await expectMessage(page, 'Yes, "a" is in the word. A, blank, blank, blank, blank. 0 misses.');
  await press('B');
  await expectMessage(page, 'Sorry, there is no "b". A, blank, blank, blank, blank. 1 miss.');
  expect(await page.locator('button:focus').getAttribute('aria-label')).toBe('B, miss');
  expect(await button(page, 'A, hit').count()).toBe(1);

  for (const name of 'ELP') await press(name);
  await expectMessage(page, 'you won');
  await press('New game');
  await expectMessage(page, 'The word has 5 letters');
});

test.each(['light', 'dark'])('axe finds nothing, in the %s theme', async (colorScheme) => {
  const page = await openGame('/?length=5', { colorScheme });
  const check = async () =>
    expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);

  await check();
  await page.keyboard.type('az');
  await expectBoard(page, 'a____ / z');
  await check();
  await page.route('**/resign', (route) => route.abort(), { times: 1 });
  await button(page, 'Clear record').click();
  await check();
  await button(page, 'Give up').click();
  await button(page, 'Yes, give up').click();
  await expectMessage(page, 'Cannot reach');
  await check();
  await button(page, 'Try again').click();
  await expectMessage(page, 'Game over');
  await check();
  await button(page, 'Link to these settings').click();
  await check();
  await page.goto('/play');
  await check();
});

test.each([
  ['no-preference', true],
  ['reduce', false],
])('with motion set to %s, animation is %s', async (reducedMotion, moves) => {
  const page = await openGame('/?length=5', { reducedMotion });
  await page.keyboard.type('z');
  await expectBoard(page, '_____ / z');
  const styles = await page
    .locator('body *')
    .evaluateAll((all) =>
      all.map((one) => getComputedStyle(one)).map((s) => s.animationName + s.transitionDuration),
    );
  expect(styles.some((style) => style !== 'none0s')).toBe(moves);
});
