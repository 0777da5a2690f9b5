import { abortAllDurableObjects } from 'cloudflare:test';
import { env } from 'cloudflare:workers';
import { describe, expect, test, vi } from 'vitest';
import { ENGLISH } from '../../worker/engine/alphabet.ts';
import { DIFFICULTIES } from '../../worker/engine/types.ts';
import { afterGuesses, bucketOf, startOn } from '../support/engine.ts';
import { FIVE, LETTERS } from '../support/words.ts';
import { api, deployWords, plant, storedIn, unseenWords, withStorage } from './support.ts';

/** A game whose object has no memory of it, on words that the isolate has never loaded. */
async function coldGame(difficulty) {
  const words = unseenWords();
  const bucketHash = (await deployWords(words)).hash;
  const start = startOn(bucketOf(words), { difficulty, seed: 42, avoid: words.slice(0, 50) });
  const expiresAt = Date.now() + 3_600_000;
  const id = await plant({
    format: 2,
    list: 'english',
    alphabet: ENGLISH,
    bucketHash,
    expiresAt,
    state: start.state,
  });
  return { id, start };
}

/** Each read takes less time than the one before, so that requests overtake each other. */
function slowKv() {
  const get = env.WORDS.get.bind(env.WORDS);
  let delay = 200;
  return vi.spyOn(env.WORDS, 'get').mockImplementation(async (...args) => {
    delay -= 15;
    await scheduler.wait(Math.max(delay, 0));
    return get(...args);
  });
}

const storedState = async (id) => (await storedIn(id)).values.game.state;

describe.each(DIFFICULTIES)('%s', (difficulty) => {
  test('concurrent guesses from a cold start give the result of some serial order', async () => {
    const { id, start } = await coldGame(difficulty);
    const reads = slowKv();
    const replies = await Promise.all([...'abcdabcd'].map((letter) => api.guess(id, letter)));

    const state = await storedState(id);
    const order = state.turns.map(({ letter }) => letter);
    expect(reads.mock.calls.length).toBeGreaterThan(1);
    expect(order.toSorted()).toEqual([...'abcd']);
    expect(state).toEqual(afterGuesses(start, order).state);
    expect(replies.filter(({ result }) => result !== 'repeat')).toHaveLength(4);
  });

  test('a game that loses its memory at every turn goes on as it would have', async () => {
    const { id, start } = await coldGame(difficulty);
    for (const letter of LETTERS) {
      await abortAllDurableObjects();
      if ((await api.guess(id, letter)).game.status !== 'playing') break;
    }
    expect(await storedState(id)).toEqual(afterGuesses(start, LETTERS).state);
  });
});

test('a guess that is overtaken by a resignation does not reopen the game', async () => {
  const { id } = await coldGame('normal');
  const reads = slowKv();
  const late = api.raw.guess(id, 'e');
  await expect.poll(() => reads.mock.calls.length).toBe(1);
  reads.mockRestore();
  const lost = await api.resign(id);
  // Whichever came first, the game is as the resignation left it.
  expect([200, 409]).toContain((await late).status);
  expect(await api.read(id)).toEqual(lost);
});

test('a resignation that is overtaken by a guess keeps that guess', async () => {
  const { id } = await coldGame('normal');
  const get = env.WORDS.get.bind(env.WORDS);
  let isHeld = true;
  const reads = vi.spyOn(env.WORDS, 'get').mockImplementationOnce(async (...args) => {
    while (isHeld) await scheduler.wait(5);
    return get(...args);
  });
  const late = api.resign(id);
  await expect.poll(() => reads.mock.calls.length).toBe(1);
  const { game } = await api.guess(id, 'e');
  isHeld = false;

  expect(game).toMatchObject({ status: 'playing', guesses: ['e'] });
  expect(await late).toMatchObject({ status: 'lost', guesses: ['e'], pattern: game.pattern });
  expect(await api.read(id)).toEqual(await late);
});

test('an accepted guess is one write, and anything else is none', async () => {
  await deployWords(FIVE);
  const { id } = await api.create({ maxMisses: 1 });
  const writes = await withStorage(id, (storage) => vi.spyOn(Object.getPrototypeOf(storage.kv), 'put'));
  for (const letter of ['e', 'e', '7', 'q', 'x']) await api.raw.guess(id, letter);
  await api.read(id);
  await api.resign(id);
  expect(writes.mock.calls.map(([, { state }]) => state.turns.length)).toEqual([1, 2]);
});

test('each game has a seed of its own', async () => {
  await deployWords(FIVE);
  const seedOfNewGame = async () => (await storedState((await api.create()).id)).seed;
  expect(await seedOfNewGame()).not.toBe(await seedOfNewGame());
});
