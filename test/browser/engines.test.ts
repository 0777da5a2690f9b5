// A whole game, and a whole lesson's slides, in each browser engine.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, inject, onTestFinished, test } from 'vitest';
import { hangmanInProcess as hangman } from '../support/in-process.ts';
import { listen } from '../support/ports.ts';
import { wordFile } from '../support/scratch.ts';
import { madeUpWords } from '../support/words.ts';
import { firefox, webkit } from './other-browsers.ts';
import { newTab } from './support.ts';

const url = inject('serverUrl');

test.each([
  ['Firefox', firefox],
  ['WebKit', webkit],
])(
  '%s plays a game through a reload to a win, gives the next one up, reloads, and shows slides',
  async (_name, launch) => {
    const browser = await launch();
    await playGames(browser);
    await stepThroughSlides(browser, await serveSlides());
  },
);

test('Chromium shows the same slides', async () => {
  const address = await serveSlides();
  const page = await newTab({ baseURL: address });
  const browser = {
    visit: (to) => page.goto(to),
    click: (selector) => page.click(selector),
    type: (text) => page.keyboard.type(text),
    evaluate: (expression) => page.evaluate(expression),
  };
  await stepThroughSlides(browser, address);
});

async function playGames({ visit, reload, click, type, evaluate }) {
  const expectMessage = (text) =>
    expect.poll(() => evaluate('document.querySelector("#message").textContent')).toContain(text);
  const topOfHead = () => evaluate('document.querySelector(".head").getBoundingClientRect().top');

  await visit(`${url}/?length=5&maxMisses=4`);
  await expectMessage('The word has 5 letters.');
  const whole = await topOfHead();
  await click('#keyboard [value=z]');
  await type('xa');
  await expectMessage('A, blank, blank, blank, blank. 2 of 4 misses.');
  await expect.poll(topOfHead).toBeGreaterThan(whole + 10);

  await reload();
  await expectMessage('Guess a letter. A, blank, blank, blank, blank. 2 of 4 misses.');
  await visit(`${url}/?maxMisses=4&length=5`);
  await expectMessage('Your unfinished game is resumed.');
  await type('ple');
  await expectMessage('you won! The word was "apple". Misses: 2. You have won 1 of 1 game');

  await click('#new-game');
  await expectMessage('The word has 5 letters.');
  await type('z');
  await expectMessage('1 of 4 misses.');
  await click('#give-up');
  await type('no thanks');
  await click('#yes');
  await expectMessage('You have won 1 of 2 games on Normal. Your best is 2 misses.');
  await reload();
  await expectMessage('Game over. The word was "apple". Misses: 1.');
  expect(await evaluate('location.href')).toBe(`${url}/?maxMisses=4&length=5`);
}

const WORDS = madeUpWords(600, 8);
const LEFT = WORDS.filter((word) => !/[qz]/.test(word));

async function serveSlides() {
  const path = wordFile('', 'lesson.html');
  await hangman([
    'explain',
    '--dictionary',
    wordFile(WORDS),
    '--length',
    '8',
    '--guesses',
    'qz',
    '--html',
    path,
  ]);
  const server = createServer((_request, response) =>
    response.setHeader('Content-Type', 'text/html').end(readFileSync(path)),
  );
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${await listen(server)}`;
}

/** Runs in the page. */
function describeSlide() {
  const slide = document.querySelector('section:not(.away)');
  const frame = slide.getBoundingClientRect();
  const wall = slide.querySelector('.wall')?.getBoundingClientRect();
  const words = [...slide.querySelectorAll('.wall li')].map((one) => [
    one.textContent,
    one.getBoundingClientRect(),
  ]);
  const touching = words.filter(([, box]) => box.bottom > wall.top + 2 && box.top < wall.bottom - 2);
  return {
    caption: slide.querySelector('.guess p').textContent,
    fits:
      frame.right <= innerWidth + 1 &&
      frame.bottom <= innerHeight + 1 &&
      slide.scrollHeight <= frame.height + 1,
    inSight: touching.map(([word]) => word),
    cut: touching.filter(([, box]) => box.top < wall.top - 2 || box.bottom > wall.bottom + 2).length,
    place: slide.querySelector('#in-sight')?.textContent,
  };
}

async function stepThroughSlides({ visit, click, type, evaluate }, address) {
  const slide = () => evaluate(`(${describeSlide})()`);
  await visit(address);
  for (const caption of ['The start', 'Guess 1 of 2', 'Guess 2 of 2']) {
    await expect.poll(slide).toMatchObject({ caption, fits: true, cut: 0 });
    await type(' ');
  }

  // A clicker pages through every word of the last slide, in whole rows.
  const seen = new Set();
  for (let pages = 0; pages < 10 && seen.size < LEFT.length; pages++) {
    const { inSight, ...rest } = await slide();
    const [from, to] = [inSight[0], inSight.at(-1)].map((word) => LEFT.indexOf(word) + 1);
    expect(rest).toEqual({
      caption: 'So far',
      fits: true,
      cut: 0,
      place: `Words ${from} to ${to} of ${LEFT.length}`,
    });
    for (const word of inSight) seen.add(word);
    if (seen.size < LEFT.length) await type(' ');
  }
  expect([...seen]).toEqual(LEFT);

  await evaluate('(location.hash = 2)');
  await expect.poll(slide).toMatchObject({ caption: 'Guess 2 of 2' });
  await click('[aria-label=Next]');
  await expect.poll(slide).toMatchObject({ place: expect.stringContaining('Words 1 to') });
}
