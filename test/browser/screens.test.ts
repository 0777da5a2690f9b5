import { expect, test } from 'vitest';
import { LETTERS } from '../support/words.ts';
import {
  boxesOf,
  button,
  expectMessage,
  newTab,
  openGame,
  overflowOf,
  PHONE,
  SMALLEST,
  visit,
} from './support.ts';

test('the game fills a projector', async () => {
  const page = await openGame('/?length=5', { viewport: { width: 1920, height: 1080 } });
  const keys = await boxesOf(page, '#keyboard button');
  expect(Math.min(...keys.map(({ height }) => height))).toBeGreaterThanOrEqual(70);
  expect(keys.at(-1).right - keys[0].left).toBeGreaterThan(1800);
  expect(await overflowOf(page)).toEqual([0, 0]);
});

const PARTS = 'h1, button:visible, select:visible, .picture, #word span, .misses, #message, #next-game';

const overlap = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;

async function collisions(page, selector) {
  const boxes = await boxesOf(page, selector);
  return boxes.filter((a) => boxes.some((b) => a !== b && overlap(a, b)));
}

test.each(SMALLEST)(
  '%i×%i needs no scrolling, at any point of a game with a long word',
  async (width, height) => {
    const page = await openGame('/?length=22', { ...PHONE, viewport: { width, height } });
    const expectFit = async () => {
      expect(await overflowOf(page)).toEqual([0, 0]);
      expect(await collisions(page, '.caption span, #stake')).toEqual([]);
      const [drawing, ...keys] = await boxesOf(page, '#drawing, #keyboard button');
      expect(drawing.height).toBeGreaterThan(60);
      expect(Math.min(...keys.flatMap((box) => [box.width, box.height]))).toBeGreaterThanOrEqual(24);
    };
    await expectFit();
    await page.keyboard.type('z');
    for (const name of ['Give up', 'New game', 'Clear record']) {
      await button(page, name).click();
      await expectFit();
    }
    await button(page, 'No').click();
    await page.keyboard.type(LETTERS.toReversed().join(''));
    await expectMessage(page, 'You have won');
    await expectFit();

    // A second win makes the record as long as it gets.
    await visit(page, '/?length=22');
    await page.keyboard.type('counterevlias');
    await expectMessage(page, 'New best');
    await expectFit();

    await button(page, 'Share').click();
    const hidden = (all) =>
      all.map((one) => one.scrollWidth - one.clientWidth + one.scrollHeight - one.clientHeight);
    expect(await page.getByRole('textbox').evaluateAll(hidden)).toEqual([0, 0]);
  },
);

/** The text of each match, as the lines that it is set in. What only a screen reader gets is left out. */
const linesOf = (locator) =>
  locator.evaluateAll((all) =>
    all.map((one) => {
      const lines = new Map();
      const texts = document.createTreeWalker(one, NodeFilter.SHOW_TEXT);
      for (let text = texts.nextNode(); text; text = texts.nextNode()) {
        if (text.parentElement.closest('.spoken')) continue;
        for (const [at, character] of [...text.data].entries()) {
          const range = new Range();
          range.setStart(text, at);
          range.setEnd(text, at + 1);
          const line = Math.round(range.getBoundingClientRect().bottom);
          lines.set(line, (lines.get(line) ?? '') + character);
        }
      }
      return [...lines.values()].map((line) => line.trim()).filter(Boolean);
    }),
  );

test('on a phone, a result breaks between its sentences, and labels stay whole', async () => {
  const page = await openGame('/?length=5&maxMisses=1', PHONE);
  await page.keyboard.type('z');
  await expectMessage(page, 'the misses ran out');
  for (const width of [390, 320]) {
    await page.setViewportSize({ width, height: 568 });
    const [[verdict, word]] = await linesOf(page.getByRole('status'));
    expect([verdict, word]).toEqual(['Game over: the misses ran out.', 'The word was "apple".']);
  }
  for (const row of ['header', '.settings-heading']) {
    const [first, second] = await boxesOf(page, `${row} button:visible`);
    expect(second.top).toBe(first.top);
  }
  await button(page, 'Clear record').click();
  expect((await linesOf(page.locator('button:visible'))).filter((lines) => lines.length > 1)).toEqual([]);
});

test.each([
  [
    5,
    'aple',
    [
      [1280, 720],
      [1920, 1080],
      [568, 320],
    ],
  ],
  [
    22,
    'counterevlias',
    [
      [1280, 720],
      [320, 568],
    ],
  ],
])(
  'with a font of 32 px, a word of %i letters grows and nothing collides',
  async (length, letters, screens) => {
    const page = await openGame(`/?length=${length}`);
    await page.keyboard.type(`z${letters}`);
    await expectMessage(page, 'you won');
    const session = await page.context().newCDPSession(page);
    const letterSizeWith = async (standard) => {
      await session.send('Page.setFontSizes', { fontSizes: { standard } });
      await page.reload();
      await expectMessage(page, 'you won');
      return page.locator('#word').evaluate((word) => Number.parseFloat(getComputedStyle(word).fontSize));
    };
    const isCramped = (all) =>
      all.filter((one) => one.scrollWidth > one.clientWidth + 1).map((one) => one.textContent);

    for (const [width, height] of screens) {
      await page.setViewportSize({ width, height });
      const usual = await letterSizeWith(16);
      expect(await letterSizeWith(32)).toBeGreaterThan(usual * 1.2);
      expect(await collisions(page, PARTS)).toEqual([]);
      expect(await page.locator('button:visible').evaluateAll(isCramped)).toEqual([]);
      expect((await overflowOf(page))[0]).toBe(0);
    }
  },
);

test('each row of a wrapped word but the last ends in a hyphen, as the screen turns', async () => {
  const page = await openGame('/?length=22', PHONE);
  const rows = () =>
    page.locator('#word span').evaluateAll((slots) => {
      const drawn = (slot) => (getComputedStyle(slot, '::after').content === '"-"' ? '_-' : '_');
      return Object.values(Object.groupBy(slots, (slot) => slot.offsetTop)).map((row) =>
        row.map(drawn).join(''),
      );
    });
  expect(await rows()).toEqual([`${'_'.repeat(11)}-`, '_'.repeat(11)]);
  await page.setViewportSize({ width: 568, height: 320 });
  await expect.poll(rows).toEqual(['_'.repeat(22)]);
});

test("on the narrowest phone, 16 letters can be read at arm's length, and 31 still fit", async () => {
  const page = await openGame('/?length=16', PHONE);
  const size = await page
    .locator('#word')
    .evaluate((word) => Number.parseFloat(getComputedStyle(word).fontSize));
  expect([size >= 22, await page.locator('#word .hyphenated').count()]).toEqual([true, 1]);

  await visit(page, '/?length=31');
  await page.keyboard.type('abc');
  await expectMessage(page, 'you won');
  expect(await overflowOf(page)).toEqual([0, 0]);
});

test('a browser that does not know svh still fills the screen', async () => {
  const page = await newTab({ viewport: { width: 400, height: 800 } });
  await page.route('**/style.css', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replaceAll('svh', 'unknown') });
  });
  await page.goto('/');
  expect((await boxesOf(page, 'main'))[0].height).toBe(800);
});

test.each([
  [568, 320],
  [844, 390],
])('at %i×%i, the blanks stand apart from the keys', async (width, height) => {
  const page = await openGame('/?length=5', { ...PHONE, viewport: { width, height } });
  const [blank, key] = await boxesOf(page, '#word span:first-child, #keyboard :first-child');
  expect(key.top - blank.bottom).toBeGreaterThan(12);
});

test('with large text, a question that is asked from the foot of the page comes into view', async () => {
  const page = await newTab({ ...PHONE, viewport: { width: 360, height: 640 } });
  const session = await page.context().newCDPSession(page);
  await session.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  await visit(page, '/?length=5');
  await page.evaluate(() => window.scrollTo(0, document.body.scrollHeight));
  await button(page, 'Clear record').tap();
  const [question, , no] = await boxesOf(page, '#message, #question button');
  expect([question.top > -1, no.bottom < 641]).toEqual([true, true]);
});
