import { createServer } from 'node:http';
import { chromium } from 'playwright-core';
import { afterAll, expect, inject, onTestFinished } from 'vitest';
import { apiOver } from '../support/api.ts';
import { listen } from '../support/ports.ts';

const url = inject('serverUrl');
/** setup.ts has its words. */
export const server = { url, api: apiOver((path, init) => fetch(url + path, init)) };

const browser = await chromium.connect(inject('browserUrl'));
afterAll(() => browser.close());

export const SMALLEST = [
  [320, 568],
  [568, 320],
];
export const PHONE = { viewport: { width: 320, height: 568 }, isMobile: true, hasTouch: true };

/** A tab in a new browser profile. Any script error, policy breach or third-party request fails the test. */
export async function newTab({
  baseURL = server.url,
  hostPage = baseURL,
  intercepts = false,
  ...options
} = {}) {
  const context = await browser.newContext({ baseURL, reducedMotion: 'reduce', ...options });
  const faults = [];
  context.on('weberror', (event) => faults.push(event.error()));
  context.on(
    'console',
    (event) => event.text().includes('Content Security Policy') && faults.push(event.text()),
  );
  const isOurs = (address) => address.startsWith(baseURL) || address.startsWith(hostPage);
  context.on('request', (request) => isOurs(request.url()) || faults.push(request.url()));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  // Interception that starts mid-page can miss the next request, so a test that needs it has it from the start.
  if (intercepts) await context.route('**', (route) => route.continue());
  return context.newPage();
}

/** A tab that shows this page of another site. */
export async function openSchoolPage(html, options = {}) {
  const school = createServer((_request, response) =>
    response.setHeader('Content-Type', 'text/html').end(html),
  );
  const hostPage = `http://127.0.0.1:${await listen(school)}`;
  onTestFinished(() => school.close().closeAllConnections());
  const page = await newTab({ hostPage, ...options });
  await page.goto(hostPage);
  return page;
}

export async function openGame(path = '/?length=5', options = {}) {
  return visit(await newTab(options), path);
}

export async function visit(page, path) {
  await page.goto(path);
  await expectMessage(page, 'Guess a letter');
  return page;
}

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const key = (page, letter) => page.getByRole('button', { name: new RegExp(`^${letter}(,|$)`, 'i') });
/** The tab's game. A new game is not that until it is played or shared. */
export const idOf = (page) => page.evaluate(() => history.state.id);

/** A reply takes a few milliseconds, so to look less often would be most of a test's time. */
const OFTEN = { interval: 10 };

export const expectMessage = (page, text) =>
  expect.poll(() => page.getByRole('status').textContent(), OFTEN).toContain(text);

/** Takes what should be on the screen, such as `a____ / q z`. */
export function expectBoard(page, board) {
  const shown = async () => {
    const slots = await page.locator('#word span').allTextContents();
    return `${slots.map((slot) => slot || '_').join('')} / ${await page.locator('#incorrect').textContent()}`.trim();
  };
  return expect.poll(shown, OFTEN).toBe(board);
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

export async function giveUp(page) {
  await button(page, 'Give up').click();
  await button(page, 'Yes, give up').click();
}

/** Presses New game, gives up any game that it asks about, and waits for the new one. */
export async function newGame(page) {
  await button(page, 'New game').click();
  if (await button(page, 'Yes, give up').isVisible()) await button(page, 'Yes, give up').click();
  await expectMessage(page, 'Find the word before the snowman melts.');
}

/** Takes an object from each field's label to its value. */
export async function choose(page, choices) {
  for (const [label, value] of Object.entries(choices)) await field(page, label).selectOption(value);
}

export const field = (page, name) => page.getByRole('combobox', { name, exact: true });

/** Makes every later page of this tab throw at any use of storage. */
export const blockStorage = (page) =>
  page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, name, { get: () => JSON.parse('blocked') });
  });

/** Sends a key through the browser's own input path. The physical key need not match the character. */
export async function typeOnKey(page, key, { code = 'Digit2', modifiers = 0 } = {}) {
  const session = await page.context().newCDPSession(page);
  const text = key.length === 1 ? key : undefined;
  await session.send('Input.dispatchKeyEvent', { type: 'keyDown', key, text, code, modifiers });
}

export const boxesOf = (page, selector) =>
  page.locator(selector).evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));

/** How far the page can be scrolled, across and down. */
export const overflowOf = (page) =>
  page
    .locator('html')
    .evaluate((html) => [html.scrollWidth - html.clientWidth, html.scrollHeight - html.clientHeight]);
