import { runInDurableObject } from 'cloudflare:test';
import { env } from 'cloudflare:workers';
import { beforeEach, expect, vi } from 'vitest';
import worker from '../../worker/index.ts';
import { parseJson } from '../../worker/json.ts';
import { isolateMemory } from '../../worker/kv/lists.ts';
import { apiOver } from '../support/api.ts';
import { listsOf, madeUpWords } from '../support/words.ts';
import { deploy } from './built-words.ts';

// The tests of a file share one isolate, but each has a KV of its own making.
beforeEach(() => {
  isolateMemory.hasNoLoadedLists = false;
});

/** The API, with any bindings replaced. */
export const apiWith = (bindings) =>
  apiOver((path, init) =>
    worker.fetch(new Request(`https://hangman.test${path}`, init), { ...env, ...bindings }),
  );

export const api = apiWith({});

export async function putEntries(entries) {
  for (const { key, value } of entries) await env.WORDS.put(key, value);
}

/** Builds the Worker with these words alone, and gives the bucket of the shortest. */
export const deployWords = async (words) => (await deploy(listsOf(words)))[0].buckets[0];

export async function emptyKv() {
  for (const { name } of (await env.WORDS.list()).keys) await env.WORDS.delete(name);
}

let lists = 0;
/** Words that this isolate has not cached. */
export const unseenWords = () => madeUpWords(200, 5, ++lists);

export const stubOf = (id) => env.GAMES.get(env.GAMES.idFromString(id));

export const withStorage = (id, use) =>
  runInDurableObject(stubOf(id), (_object, { storage }) => use(storage));

export const storedIn = (id) =>
  withStorage(id, async (storage) => ({
    values: Object.fromEntries(storage.kv.list()),
    alarm: await storage.getAlarm(),
  }));

/** Stores a record as an earlier isolate would have, and gives its game's id. */
export async function plant(record) {
  const id = env.GAMES.newUniqueId().toString();
  await withStorage(id, (storage) => storage.kv.put('game', record));
  return id;
}

export function expectProblem(reply, status, code) {
  expect({ status: reply.status, type: reply.headers.get('Content-Type'), body: reply.json }).toEqual({
    status,
    type: 'application/problem+json',
    body: {
      type: 'about:blank',
      title: expect.any(String),
      status,
      code,
      detail: expect.stringContaining('Please'),
    },
  });
  expect(Number(reply.headers.get('Retry-After')) > 0).toBe(status === 429 || status === 503);
}

/** Gives the list of what the Worker logs from now on: each event parsed, and each stack as text. */
export function watchLog() {
  const lines = [];
  vi.spyOn(console, 'error').mockImplementation((line) => lines.push(parseJson(line) ?? line));
  return lines;
}
