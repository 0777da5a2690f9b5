import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { afterAll, expect, onTestFinished } from 'vitest';
import { serve } from '../support/processes.ts';
import { FIVE } from '../support/words.ts';

function findChromium() {
  const names = ['chromium', 'chromium-browser', 'google-chrome'];
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    names.map((name) => join(folder, name)),
  );
  const found = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!found) throw new Error('Please install Chromium, or set CHROMIUM to its path.');
  return found;
}

/** Each length but 4 has one word, so a test knows what will hit. */
export const server = await serve({
  words: [...FIVE, 'a', 'apple', 'counterrevolutionaries', `${'ab'.repeat(15)}c`],
});

const browser = await chromium.launch({
  executablePath: findChromium(),
  args: ['--disable-background-networking', '--disable-component-update', '--disable-quic', '--disable-sync'],
});
afterAll(() => browser.close());

export const PHONE = { viewport: { width: 320, height: 568 }, isMobile: true, hasTouch: true };

/** A tab in a new browser profile. Any script error, policy breach or third-party request fails the test. */
export async function newTab(options) {
  const context = await browser.newContext({ baseURL: server.url, ...options });
  const faults = [];
  context.on('weberror', (event) => faults.push(event.error()));
  context.on(
    'console',
    (event) => event.text().includes('Content Security Policy') && faults.push(event.text()),
  );
  context.on('request', (request) => request.url().startsWith(server.url) || faults.push(request.url()));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  // Interception that starts mid-page can miss the next request, so it is on from the start.
  await context.route('**', (route) => route.continue());
  return context.newPage();
}

export async function openGame(path = '/?length=5', options = {}) {
  const page = await newTab(options);
  await page.goto(path);
  await expectMessage(page, 'Guess a letter');
  return page;
}

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const key = (page, letter) => page.getByRole('button', { name: new RegExp(`^${letter}(,|$)`, 'i') });
export const idOf = (page) => new URL(page.url()).hash.slice(1);

export const expectMessage = (page, text) =>
  expect.poll(() => page.getByRole('status').textContent()).toContain(text);

/** Takes what should be on the screen, such as `a____ / q z`. */
export function expectBoard(page, board) {
  const shown = async () => {
    const slots = await page.locator('#word span').allTextContents();
    return `${slots.map((slot) => slot || '_').join('')} / ${await page.locator('#incorrect').textContent()}`.trim();
  };
  return expect.poll(shown).toBe(board);
}

/** Gives the list of letters that the page sends from now on. */
export function watchGuesses(page) {
  const sent = [];
  page.on(
    'request',
    (request) => request.url().endsWith('/guesses') && sent.push(request.postDataJSON().letter),
  );
  return sent;
}

/** Holds the requests that match until the function returned is called. */
export async function hold(page, pattern) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}
