// What leaves the page: links, a result, a preview and an icon.
import { expect, test } from 'vitest';
import {
  button,
  choose,
  expectBoard,
  expectMessage,
  idOf,
  newTab,
  openGame,
  PHONE,
  server,
  visit,
} from './support.ts';

const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

const box = (page, name) => page.getByRole('textbox', { name, exact: true });
const copied = async (page) => {
  await button(page, 'Copied').waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
};

test("Share copies the link to the settings, and the game's link lets a friend join in", async () => {
  const page = await openGame('/?length=5', CLIPBOARD);
  await choose(page, { Length: '4', 'Miss limit': '8' });
  await button(page, 'Share').click();
  expect(await copied(page)).toBe(`${server.url}/?list=words&length=4&difficulty=normal&maxMisses=8`);
  expect(await page.getByRole('dialog').innerText()).toContain('works on this computer only');
  const gameLink = await box(page, 'Link to this game').inputValue();
  await button(page, 'Copy').click();
  await expect.poll(() => copied(page)).toBe(gameLink);
  await page.keyboard.type('x');
  await button(page, 'Close').click();

  const friend = await openGame(gameLink);
  expect(await friend.locator('.caption').innerText()).toMatch(/^Shared\s/);
  await friend.keyboard.type('z');
  await expectBoard(friend, '_____ / z');
  await button(friend, 'Give up').click();
  await expectMessage(friend, 'Give up for everyone in this game?');

  await page.evaluate(() => window.dispatchEvent(new Event('focus')));
  await expectMessage(page, 'This game has moved on elsewhere.');
  await expectBoard(page, '_____ / z');
});

test('on a local network, where the browser has no clipboard to offer, the link is still selected and copied', async () => {
  const page = await newTab({ baseURL: 'http://hangman.test' });
  await page.route('**', async (route) => {
    const url = route.request().url().replace('http://hangman.test', server.url);
    await route.fulfill({ response: await route.fetch({ url }) });
  });
  await visit(page, '/');
  await button(page, 'Share').click();
  await button(page, 'Copied').waitFor();
  expect(await page.evaluate(() => String(getSelection()))).toBe(
    'http://hangman.test/?list=words&difficulty=normal',
  );
  expect(await page.getByRole('dialog').innerText()).not.toContain('this computer');
});

/** A game that has been won, in a browser whose share sheet stays open until `window.closeSheet` is called. */
async function wonWithSheet(options) {
  const page = await openGame('/?length=5', { ...CLIPBOARD, ...options });
  await page.keyboard.type('zaple');
  await choose(page, { Length: '4' });
  await page.evaluate(() => {
    window.shared = [];
    navigator.share = (data) =>
      new Promise((resolve, reject) => {
        window.shared.push(data);
        window.closeSheet = (name) => (name ? reject(new DOMException('', name)) : resolve());
      });
  });
  return page;
}

const RESULT = `Hangman: I found a word of 5 letters with 1 miss, and saved the snowman. Can you? ${server.url}/?list=words&length=5&difficulty=normal`;

test('on a touch screen, a result opens one share sheet, and is text to copy only if that fails', async () => {
  const page = await wonWithSheet(PHONE);
  for (const errorName of [undefined, 'AbortError', 'NotAllowedError']) {
    await button(page, 'Share result').dblclick();
    await page.evaluate((name) => window.closeSheet(name), errorName);
    expect(await page.evaluate(() => window.shared.splice(0))).toEqual([{ text: RESULT }]);
    expect(await page.getByRole('dialog').isVisible()).toBe(errorName === 'NotAllowedError');
  }
  expect([await copied(page), await page.getByRole('textbox').count()]).toEqual([RESULT, 1]);
});

test('on a desktop, a result is text to copy, which links to the settings of its game', async () => {
  const page = await wonWithSheet();
  await button(page, 'Share result').click();
  expect([await copied(page), await page.getByRole('textbox').count()]).toEqual([RESULT, 1]);
  expect(await page.evaluate(() => window.shared)).toEqual([]);
});

test('a game whose link has been shown outlasts a reload, though nobody has guessed in it', async () => {
  const page = await openGame();
  const links = [];
  for (const _ of [1, 2]) {
    await button(page, 'Share').click();
    links.push(await box(page, 'Link to this game').inputValue());
    await page.reload();
    await expectMessage(page, 'Guess a letter');
  }
  expect(links[1]).toBe(links[0]);
});

test('a pasted link closes the dialog, which names the game that was left', async () => {
  const page = await openGame();
  await button(page, 'Share').click();
  await page.getByRole('dialog').waitFor();
  await page.goto(`/?length=5#${(await server.api.create({ length: 4 })).id}`);
  await expectBoard(page, '____ /');
  expect(await page.getByRole('dialog').isVisible()).toBe(false);
});

test('New game leaves a game that another device has joined, and a question catches up with a win', async () => {
  const page = await openGame();
  await page.keyboard.type('a');
  await expectBoard(page, 'a____ /');
  const id = await idOf(page);
  await server.api.guess(id, 'p');
  await button(page, 'Give up').click();
  await expectMessage(page, 'Give up for everyone in this game?');
  await button(page, 'New game').click();
  await button(page, 'Yes, leave').click();
  await expectMessage(page, 'The word has');
  expect((await server.api.read(id)).status).toBe('playing');

  await page.goto(`/#${id}`);
  await expectBoard(page, 'app__ /');
  await server.api.play(id, 'le');
  await button(page, 'New game').click();
  await expectMessage(page, 'you won');
});

test('Chromium reads the manifest, each icon is a PNG of its size, and a preview has its text', async () => {
  const page = await openGame();
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send('Page.getAppManifest');
  const { icons, ...manifest } = JSON.parse(data);
  expect([errors, manifest]).toMatchObject([[], { name: 'Hangman', start_url: '/', display: 'standalone' }]);

  const sizes = [];
  for (const { src } of icons) {
    const png = await (await page.request.get(src)).body();
    sizes.push(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`);
  }
  expect(sizes).toEqual(icons.map((icon) => icon.sizes));
  expect(sizes).toEqual(expect.arrayContaining(['192x192', '512x512']));
  expect(await page.locator('meta:is([property="og:title"], [property="og:description"])').count()).toBe(2);
});
