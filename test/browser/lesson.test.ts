import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { expect, onTestFinished, test } from 'vitest';
import { makeBucket } from '../../dictionary/buckets.ts';
import { ROOT } from '../../scripts/root.ts';
import { hangmanInProcess as hangman } from '../support/in-process.ts';
import { linkTo } from '../support/proxy.ts';
import { scratchFolder, wordFile } from '../support/scratch.ts';
import { FIVE, madeUpWords } from '../support/words.ts';
import { button, newTab, server } from './support.ts';

async function openLesson(file, ...args) {
  const path = join(scratchFolder(), 'lesson.html');
  const { code, stderr } = await hangman(['explain', ...args, '--dictionary', file, '--html', path]);
  expect(code, stderr).toBe(0);
  return showLesson(path);
}

/** Opens it in a tab that may make no other request. */
async function showLesson(path) {
  const page = await newTab({ viewport: { width: 1920, height: 1080 } });
  const others = [];
  page.on('request', (request) => request.isNavigationRequest() || others.push(request.url()));
  onTestFinished(() => expect(others).toEqual([]));
  await page.route('**/lesson.html', (route) => route.fulfill({ path }));
  await page.goto('/lesson.html');
  return page;
}

const five = wordFile(FIVE);
const slide = (page) => page.locator('section:visible');
const textsOf = (page, selector) => slide(page).locator(selector).allTextContents();
const captions = (page) => textsOf(page, '.guess p');

test('a step shows the board, the families as bars, the one kept, and the pool so far', async () => {
  const page = await openLesson(five, '--length', '4', '--guesses', 'ezl');
  await page.keyboard.press('ArrowRight');
  expect(await textsOf(page, '.board .pattern')).toEqual(['_e__']);
  expect(await textsOf(page, 'th')).toEqual(['_e__', '____', 'e___', '_ee_']);
  expect(await textsOf(page, '.kept li')).toEqual(['belt', 'heal']);
  const bars = await slide(page)
    .locator('.bar i')
    .evaluateAll((all) => all.map((bar) => bar.offsetWidth));
  expect(bars[0] / bars[1]).toBeCloseTo(2, 1);

  await page.keyboard.press('ArrowRight');
  expect(await textsOf(page, '.incorrect')).toEqual(['z']);
  expect(await textsOf(page, '.pool li')).toEqual(['5start', '2e', '2z', '']);
  await page.keyboard.press('End');
  expect(await textsOf(page, '.wall li')).toEqual(['heal']);
});

test('a last sigma is shown as ς, and is marked as the letter just guessed', async () => {
  const page = await openLesson(wordFile(['σεισμός'], 'el.txt'), '--length', '7', '--guesses', 'σ');
  await page.keyboard.press('ArrowRight');
  expect(await textsOf(page, '.pattern')).toEqual(['σ__σ__ς', 'σ__σ__ς']);
  expect(await textsOf(page, '.board .new')).toEqual([...'σσς']);
});

test('keys, a clicker and clicks step both ways, and a reload stays on its slide', async () => {
  const page = await openLesson(five, '--length', '4', '--guesses', 'el');
  const inOrder = ['The start', 'Guess 1 of 2', 'Guess 2 of 2', 'So far'];
  const press = (key) => () => page.keyboard.press(key);
  const moves = [
    [press('ArrowLeft'), 0],
    [press('PageDown'), 1],
    [press('Space'), 2],
    [() => page.reload(), 2],
    [press('PageUp'), 1],
    [() => page.mouse.click(900, 500), 2],
    [() => button(page, 'Back').click(), 1],
    [press('Space'), 2],
    [() => button(page, 'Next').press('Enter'), 3],
    [press('ArrowRight'), 3],
    [press('Home'), 0],
  ];
  for (const [move, n] of moves) {
    await move();
    expect(await captions(page)).toEqual([inOrder[n]]);
  }
});

/** What sticks out of its slide or is too small to read, as a share of the slide's width. */
function illegible(section) {
  const frame = section.getBoundingClientRect();
  const parts = section.querySelectorAll('header *, h1, h2, p, th, td, .samples li, .pool *, .wall');
  return [...parts]
    .filter((part) => {
      const { right, bottom } = part.getBoundingClientRect();
      const isTiny = Number.parseFloat(getComputedStyle(part).fontSize) < frame.width / 100;
      return isTiny || right > frame.right || bottom > frame.bottom;
    })
    .map((part) => part.outerHTML);
}

test.each([
  ['en', 3, 'etaoinshrdlcumwfgypbvkjxqz'],
  ['en', 12, 'etaoinshrdlcumwfgypbvkjxqz'],
  ['en', 31, 'etaoinshrdlcumwfgypbvkjxqz'],
  ['ru', 8, 'абвгдежзийклмнопрстуфхцчшщъыьэюя'],
])('every slide fits the screen: %s, %i letters', async (language, length, letters) => {
  const file = wordFile(madeUpWords(3000, length, 1, [...letters]), `${language}.txt`);
  const page = await openLesson(file, '--length', String(length), '--guesses', letters);
  await page.setViewportSize({ width: 1280, height: 720 });
  for (let left = await page.locator('section').count(); left > 0; left--) {
    expect(await slide(page).evaluate(illegible)).toEqual([]);
    expect(await slide(page).boundingBox()).toEqual({ x: 0, y: 0, width: 1280, height: 720 });
    expect(await captions(page)).toEqual([left > 1 ? expect.not.stringContaining('end') : 'The end']);
    await page.keyboard.press('ArrowRight');
  }
});

test("the longest of hard's reasons fit their slides", async () => {
  const words = madeUpWords(40_000, 12);
  const [word] = words;
  const game = {
    ...(await server.api.create({ length: 4, difficulty: 'hard' })),
    guesses: [...new Set(word)],
    pattern: word,
    wordsHash: (await makeBucket(words)).hash,
  };
  const page = await openLesson(wordFile(words), await linkTo(game));
  for (const reason of [/^A hit was drawn .* Hard looked ahead/, /^Hard looked ahead/]) {
    await page.keyboard.press('ArrowRight');
    expect(await textsOf(page, 'h2 em')).toEqual([expect.stringMatching(reason)]);
    expect(await slide(page).evaluate(illegible)).toEqual([]);
  }
});

test('in a game of 32 guesses, the chart can be read from the back of the room', async () => {
  const letters = [...'абвгдежзийклмнопрстуфхцчшщъыьэюя'];
  const file = wordFile(madeUpWords(3000, 3, 1, letters), 'ru.txt');
  const page = await openLesson(file, '--length', '3', '--guesses', letters.join(''));
  for (const number of [1, 2, 20]) {
    await page.goto(`/lesson.html#${number}`);
    await expect.poll(() => captions(page)).toEqual([expect.stringContaining(`Guess ${number} of`)]);
    const [size] = await slide(page)
      .locator('.pool .now')
      .evaluateAll((all) => all.map((one) => getComputedStyle(one).fontSize));
    expect(Number.parseFloat(size)).toBeGreaterThan(32);
    const kept = await textsOf(page, '.kept .bar');
    expect(await textsOf(page, '.pool span')).toEqual(['3,000', ...kept]);
  }
});

test('every slide is printed, and passes an accessibility check', async () => {
  const page = await openLesson(five, '--guesses', 'el', '--pattern', '_eel');
  await page.emulateMedia({ media: 'print' });
  expect(await captions(page)).toHaveLength(4);
  expect(await textsOf(page, 'h2 em')).toContain('Fault: a smaller one is kept.');
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
});

/** A lesson on a game of these words that another server says was given up on `word`. */
async function openLostGame(words, word) {
  const game = {
    ...(await server.api.create({ length: 4 })),
    pattern: '_'.repeat(word.length),
    status: 'lost',
    word,
    wordsHash: (await makeBucket(words)).hash,
  };
  return openLesson(wordFile(words), await linkTo(game));
}

test.each([
  [1920, 1080],
  [1024, 768],
])(
  'at %i×%i the told word is in sight, the slide says how many are, and the buttons are large',
  async (width, height) => {
    const words = madeUpWords(400, 8);
    const page = await openLostGame(words, words.at(-1));
    await page.setViewportSize({ width, height });
    await page.keyboard.press('End');
    const inSight = await slide(page)
      .locator('.wall')
      .evaluate((wall) =>
        [...wall.children]
          .filter((one) => one.offsetTop + one.offsetHeight <= wall.offsetTop + wall.offsetHeight + 1)
          .map((one) => one.textContent),
      );
    expect([inSight[0], inSight.length < 400]).toEqual([words.at(-1), true]);
    expect(await textsOf(page, '#in-sight')).toEqual([`Words 1 to ${inSight.length} of 400`]);
    const box = await button(page, 'Next').boundingBox();
    expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(width / 21);
  },
);

test('Next pages through a long wall of words, and stays on its last page', async () => {
  const words = madeUpWords(400, 8);
  const page = await openLostGame(words, words[0]);
  await page.keyboard.press('End');
  for (let presses = 0; presses < 6; presses++) {
    const [before] = await textsOf(page, '#in-sight');
    await button(page, 'Next').click();
    if (before.endsWith('400 of 400')) expect(await textsOf(page, '#in-sight')).toEqual([before]);
  }
  expect(await textsOf(page, '#in-sight')).toEqual([expect.stringMatching(/to 400 of 400$/)]);
});

test('the highlight of the told word has room for its letters, and keeps clear of the next word', async () => {
  const page = await openLostGame(FIVE, 'heal');
  await page.keyboard.press('End');
  const [mark, letters, next] = await slide(page)
    .locator('mark')
    .evaluate((told) =>
      [told.parentElement, told, told.parentElement.nextElementSibling].map((parent) => {
        const range = new Range();
        range.selectNodeContents(parent);
        return range.getBoundingClientRect().toJSON();
      }),
    );
  expect(
    Math.min(letters.left - mark.left, mark.right - letters.right, next.left - mark.right),
  ).toBeGreaterThan(10);
});

test("if no word fits a program's answer, the slide has room for seven families", async () => {
  const path = join(scratchFolder(), 'lesson.html');
  const words = join(ROOT, 'docs/check-words.txt');
  await hangman(['explain', '--dictionary', words, '--guesses', 'e', '--pattern', '_e__', '--html', path]);
  const page = await showLesson(path);
  await page.keyboard.press('ArrowRight');
  expect([(await textsOf(page, 'th')).length, await slide(page).evaluate(illegible)]).toEqual([7, []]);
});

test('a sample of a family ends in an ellipsis, and a whole family does not', async () => {
  const page = await openLesson(
    wordFile([...madeUpWords(9, 4, 1, [...'abc']), 'echo']),
    '--length',
    '4',
    '--guesses',
    'e',
  );
  await page.keyboard.press('ArrowRight');
  expect((await textsOf(page, '.samples')).map((text) => text.endsWith('…'))).toEqual([true, false]);
});

test.each([
  [['--length', '4'], 'the fewest letters shown', 'The player won.'],
  [['--pattern', 'heal'], 'either side is right', 'Every turn kept'],
])('with %j, a tie and the end say why', async (flags, tie, ending) => {
  const page = await openLesson(five, '--guesses', 'elha', ...flags);
  const slides = await page.locator('section').allTextContents();
  expect([slides[2], slides.at(-1)]).toEqual([expect.stringContaining(tie), expect.stringContaining(ending)]);
});

test.each([
  ['_e__', '✓ Right'],
  ['e___', '✗ Fault'],
])(
  'the verdict on %s is large, and counts the skipped lines without showing them',
  async (pattern, verdict) => {
    const file = wordFile([...FIVE, 'x-rated', 'top secret'], 'class 4b.txt');
    const page = await openLesson(file, '--guesses', 'e', '--pattern', pattern);
    await page.keyboard.press('End');
    expect(await textsOf(page, '.verdict')).toEqual([verdict]);
    expect((await slide(page).locator('.verdict').boundingBox()).height).toBeGreaterThan(150);
    expect(await slide(page).textContent()).toContain('skipped 2 lines of class 4b.txt.');
    expect(await slide(page).evaluate(illegible)).toEqual([]);
    expect(await page.content()).not.toMatch(/x-rated|secret|scratch/);
  },
);

test("a list's name stays text, and the game's id stays out of the page", async () => {
  const list = '</title><img src=x>&amp;"';
  const game = {
    ...(await server.api.create({ length: 4 })),
    list,
    wordsHash: (await makeBucket(FIVE)).hash,
  };
  const page = await openLesson(five, await linkTo(game));
  expect(await page.title()).toContain(list);
  expect(await slide(page).textContent()).toContain(list);
  expect(await page.locator('img').count()).toBe(0);
  expect(await page.content()).not.toContain(game.id);
});
