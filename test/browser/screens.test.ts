import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { listen } from '../support/ports.ts';
import { LETTERS } from '../support/words.ts';
import {
  blockStorage,
  boxesOf,
  button,
  expectBoard,
  expectMessage,
  key,
  newTab,
  openGame,
  overflowOf,
  PHONE,
  server,
} from './support.ts';

test('the game fills a projector', async () => {
  const page = await openGame('/?length=5', { viewport: { width: 1920, height: 1080 } });
  const keys = await boxesOf(page, '#keyboard button');
  expect(Math.min(...keys.map(({ height }) => height))).toBeGreaterThanOrEqual(70);
  expect(keys.at(-1).right - keys[0].left).toBeGreaterThan(1800);
  expect(await overflowOf(page)).toEqual([0, 0]);
});

test.each([
  [320, 568],
  [568, 320],
])('%i×%i needs no scrolling, at any point of a game', async (width, height) => {
  const page = await openGame('/?length=22', { ...PHONE, viewport: { width, height } });
  expect(await overflowOf(page)).toEqual([0, 0]);
  await page.keyboard.type('z');
  for (const name of ['Give up', 'New game', 'Clear record']) {
    await button(page, name).click();
    expect(await overflowOf(page), name).toEqual([0, 0]);
  }
  await button(page, 'No').click();
  await page.keyboard.type(LETTERS.toReversed().join(''));
  await expectMessage(page, 'New best');
  expect(await overflowOf(page)).toEqual([0, 0]);
});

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

test.each([320, 390])(
  'at %i px, a result breaks between its sentences, and labels stay whole',
  async (width) => {
    const page = await openGame('/?length=5&maxMisses=1', { ...PHONE, viewport: { width, height: 568 } });
    await page.keyboard.type('z');
    await expectMessage(page, 'the misses ran out');
    const [result] = await linesOf(page.getByRole('status'));
    expect([result.length > 1, result.filter((line) => !line.endsWith('.'))]).toEqual([true, []]);
    const [share, clear] = await boxesOf(page, '.settings-heading button');
    expect(clear.top).toBe(share.top);
    await button(page, 'Clear record').click();
    expect((await linesOf(page.locator('button:visible'))).filter((lines) => lines.length > 1)).toEqual([]);
  },
);

test('on the narrowest phone, the whole link to the settings is in sight', async () => {
  const page = await openGame('/?length=22&difficulty=hard&maxMisses=10', PHONE);
  await button(page, 'Link to these settings').click();
  const hidden = (field) => [field.scrollWidth - field.clientWidth, field.scrollHeight - field.clientHeight];
  expect(await page.getByRole('textbox').evaluate(hidden)).toEqual([0, 0]);
  expect(await overflowOf(page)).toEqual([0, 0]);
});

const PARTS = 'h1, button:visible, select:visible, .picture, #word span, .misses, #message, #next-game';

const overlap = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;

test.each([
  [5, 1280, 720],
  [22, 1280, 720],
  [5, 1920, 1080],
  [22, 320, 568],
  [5, 568, 320],
])(
  'with a font of 32 px, a word of %i letters at %i×%i grows and nothing collides',
  async (length, width, height) => {
    const page = await openGame(`/?length=${length}`, { viewport: { width, height } });
    const letterSize = () =>
      page.locator('#word').evaluate((word) => Number.parseFloat(getComputedStyle(word).fontSize));
    const before = await letterSize();

    const session = await page.context().newCDPSession(page);
    await session.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
    await page.reload();
    await page.keyboard.type(LETTERS.join(''));
    await expectMessage(page, 'you won');

    expect(await letterSize()).toBeGreaterThan(before * 1.2);
    const boxes = await boxesOf(page, PARTS);
    expect(boxes.filter((a) => boxes.some((b) => a !== b && overlap(a, b)))).toEqual([]);
    const isCramped = (all) =>
      all.filter((one) => one.scrollWidth > one.clientWidth + 1).map((one) => one.textContent);
    expect(await page.locator('button:visible').evaluateAll(isCramped)).toEqual([]);
    expect((await overflowOf(page))[0]).toBe(0);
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

test("a word of 16 letters can be read at arm's length on the narrowest phone", async () => {
  const page = await openGame('/?length=16', PHONE);
  const size = await page
    .locator('#word')
    .evaluate((word) => Number.parseFloat(getComputedStyle(word).fontSize));
  expect([size >= 22, await page.locator('#word .hyphenated').count()]).toEqual([true, 1]);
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

test("another site can show the game in a frame, which needs no storage and leaves that site's history alone", async () => {
  const school = createServer((_request, response) =>
    response
      .setHeader('Content-Type', 'text/html')
      .end(
        `<iframe src="${server.url}/?length=1" sandbox="allow-scripts allow-same-origin" width="400" height="640"></iframe>`,
      ),
  );
  const url = `http://127.0.0.1:${await listen(school)}`;
  onTestFinished(() => school.close().closeAllConnections());
  const page = await newTab({ hostPage: url });
  await blockStorage(page);
  await page.goto(url);
  const visits = await page.evaluate(() => history.length);

  const frame = page.frameLocator('iframe');
  for (const played of [1, 2]) {
    await key(frame, 'a').click();
    await expectMessage(frame, `played ${played},`);
    await button(frame, 'New game').click();
    await expectBoard(frame, '_ /');
  }
  expect(await page.evaluate(() => history.length)).toBe(visits);
  await button(frame, 'Link to these settings').click();
  expect(await frame.getByRole('textbox').inputValue()).toBe(
    `${server.url}/?list=words&length=1&difficulty=normal`,
  );
});
