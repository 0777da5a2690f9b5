import { runInDurableObject } from 'cloudflare:test';
import { env } from 'cloudflare:workers';
import { beforeAll, beforeEach, expect, test } from 'vitest';
import { FIVE } from '../support/words.ts';
import { api, apiWith, deployWords, expectProblem, plant, storedIn, stubOf, watchLog } from './support.ts';

beforeAll(() => deployWords(FIVE));

let log;
beforeEach(() => {
  log = watchLog();
});

/** Real objects, behind stubs of which the first few fail: before the call arrives, or after it is done. */
function flakyGames({ failures, flags, arrives = false }) {
  const ids = [];
  const get = (id) => {
    const stub = env.GAMES.get(id);
    if (ids.push(id.toString()) > failures) return stub;
    const failing =
      (method) =>
      async (...args) => {
        if (arrives) await stub[method](...args);
        throw Object.assign(new Error(`Object ${id} was reset`), flags);
      };
    return { create: failing('create'), read: failing('read'), guess: failing('guess') };
  };
  const GAMES = {
    get,
    newUniqueId: () => env.GAMES.newUniqueId(),
    idFromString: (id) => env.GAMES.idFromString(id),
  };
  return { flaky: apiWith({ GAMES }), ids };
}

const RETRYABLE = { retryable: true };

test('a retryable fault is retried, on a new stub', async () => {
  const { id } = await api.create();
  const { flaky, ids } = flakyGames({ failures: 2, flags: RETRYABLE });
  expect((await flaky.guess(id, 'e')).result).toBe('hit');
  expect(ids).toHaveLength(3);
});

test('a guess whose reply was lost counts once', async () => {
  const { id } = await api.create();
  const { flaky } = flakyGames({ failures: 1, flags: RETRYABLE, arrives: true });
  expect((await flaky.guess(id, 'q')).game.incorrect).toEqual(['q']);
});

test('a retried creation makes one game', async () => {
  const { flaky, ids } = flakyGames({ failures: 2, flags: RETRYABLE, arrives: true });
  const { id } = await flaky.create();
  expect(ids).toEqual([id, id, id]);
});

test('creating a game again leaves it as it is', async () => {
  const { id } = await api.create();
  const { game } = await api.guess(id, 'e');
  const before = await storedIn(id);
  const again = await stubOf(id).create('english', 4, { difficulty: 'easy', maxMisses: 1, avoid: [] });
  expect(again.value).toEqual(game);
  expect(await storedIn(id)).toEqual(before);
});

test.each([
  ['a fault that does not pass', RETRYABLE, 3],
  ['an overloaded object', { retryable: true, overloaded: true }, 1],
  ['any other fault', {}, 1],
])('%s is a 503, logged without the id', async (_name, flags, attempts) => {
  const { id } = await api.create();
  const { flaky, ids } = flakyGames({ failures: 99, flags });
  const reply = await flaky.raw.guess(id, 'e');

  expectProblem(reply, 503, 'unavailable');
  expect(reply.text).not.toContain('reset');
  expect(ids).toHaveLength(attempts);
  expect(log).toEqual([
    {
      event: 'request_failed',
      route: 'POST /api/games/:id/guesses',
      error: 'Error: Object [id] was reset',
      retryable: false,
      overloaded: false,
      ...flags,
    },
    expect.stringMatching(/^Error: Object \[id\] was reset\n +at /),
  ]);
});

test('a KV that throws is a 503', async () => {
  const WORDS = { get: () => Promise.reject(new Error('KV GET failed: 500')) };
  expectProblem(await apiWith({ WORDS }).raw.create(), 503, 'unavailable');
});

test('a record that does not fit its words is a 503, logged without its seed', async () => {
  const { game } = (await storedIn((await api.create()).id)).values;
  const id = await plant({ ...game, state: { ...game.state, turns: [{ letter: 'q', positions: 1 }] } });
  // Caught in the object and thrown again outside it, or workerd would print its stack.
  const guess = async (letter) => {
    const message = await runInDurableObject(stubOf(id), (game) => game.guess(letter).catch(String));
    throw new Error(message);
  };
  const GAMES = { idFromString: String, get: () => ({ guess }) };
  expectProblem(await apiWith({ GAMES }).raw.guess(id, 'e'), 503, 'unavailable');
  expect(log[0]).toMatchObject({ event: 'request_failed', error: expect.stringContaining('No word') });
  expect(JSON.stringify(log)).not.toContain(game.state.seed);
});
