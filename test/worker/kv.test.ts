// The rule: a game plays if KV or the Worker has a good copy of its bucket.
import { abortAllDurableObjects, listDurableObjectIds } from 'cloudflare:test';
import { env } from 'cloudflare:workers';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { makeList } from '../../dictionary/word-list.ts';
import { ENGLISH } from '../../worker/engine/alphabet.ts';
import { bucketKey } from '../../worker/kv/format.ts';
import { readBucket } from '../../worker/kv/store.ts';
import { FIVE, kvEntriesFor, madeUpWords } from '../support/words.ts';
import { deploy } from './built-words.ts';
import {
  api,
  apiWith,
  deployWords,
  emptyKv,
  expectProblem,
  putEntries,
  storedIn,
  unseenWords,
  watchLog,
} from './support.ts';

let log;
beforeEach(async () => {
  log = watchLog();
  await emptyKv();
});

const keysInKv = async () => (await env.WORDS.list()).keys.map(({ name }) => name);
const wordOfNewGame = async (settings) => (await api.resign((await api.create(settings)).id)).word;

const DAMAGE = [
  ['cut short', (value) => value.slice(0, -6)],
  ['with one letter changed', (value) => `z${value.slice(1)}`],
  ['emptied', () => ''],
];

describe('a bucket that the Worker carries', () => {
  let words;
  let key;
  let value;
  beforeEach(async () => {
    words = unseenWords();
    key = bucketKey(await deployWords([...words, 'cats'.repeat(3)]));
    value = `${words.join('\n')}\n`;
  });
  const create = () => api.create({ length: 5 });

  test('is played on an empty KV, and is then the only thing stored there', async () => {
    expect(words).toContain(await wordOfNewGame({ length: 5 }));
    expect([await keysInKv(), await env.WORDS.get(key), log]).toEqual([[key], value, []]);
  });

  test('is read from KV once for an isolate, and not written if KV has it', async () => {
    await env.WORDS.put(key, value);
    const [reads, writes] = [vi.spyOn(env.WORDS, 'get'), vi.spyOn(env.WORDS, 'put')];
    await api.play((await create()).id, 'ab');
    await api.play((await create()).id, 'ab');
    expect(reads.mock.calls.filter(([name]) => name.includes('bucket'))).toEqual([[key, 'arrayBuffer']]);
    expect(writes).not.toHaveBeenCalled();
  });

  test.each(DAMAGE)(
    'is played if the copy in KV is %s, which is logged and mended',
    async (_name, damage) => {
      await env.WORDS.put(key, damage(value));
      expect(words).toContain(await wordOfNewGame({ length: 5 }));
      expect([log, await env.WORDS.get(key)]).toEqual([[{ event: 'words_damaged', key }], value]);
    },
  );

  test('is played if KV cannot give it', async () => {
    const fail = () => Promise.reject(new Error('KV GET failed: 500'));
    vi.spyOn(env.WORDS, 'get').mockImplementation(async (name) => (name === key ? fail() : null));
    expect(words).toContain(await wordOfNewGame({ length: 5 }));
    expect(log).toEqual([{ event: 'words_not_read', key, error: 'Error: KV GET failed: 500' }]);
  });

  test('is written once by games that start together, though KV goes on reporting a miss', async () => {
    vi.spyOn(env.WORDS, 'get').mockImplementation(() => scheduler.wait(20).then(() => null));
    const writes = vi.spyOn(env.WORDS, 'put');
    await Promise.all([1, 2, 3, 4].map(create));
    await create();
    expect(writes.mock.calls.map(([name]) => name)).toEqual([key]);
  });

  test('is played while a slow write goes on', async () => {
    const put = env.WORDS.put.bind(env.WORDS);
    let isHeld = true;
    vi.spyOn(env.WORDS, 'put').mockImplementation(async (...args) => {
      while (isHeld) await scheduler.wait(5);
      return put(...args);
    });
    await api.guess((await create()).id, 'e');
    expect(await keysInKv()).toEqual([]);
    isHeld = false;
    await expect.poll(keysInKv).toEqual([key]);
  });

  test('is written again at a later move if a write fails, which is logged', async () => {
    const start = Date.now();
    const clock = vi.spyOn(Date, 'now').mockReturnValue(start);
    const writes = vi.spyOn(env.WORDS, 'put');
    writes.mockRejectedValueOnce(new Error('KV PUT failed: 429'));
    writes.mockRejectedValueOnce(new Error('KV PUT failed: 500'));
    const { id } = await create();
    expect(log).toEqual([{ event: 'words_not_stored', key, error: 'Error: KV PUT failed: 429' }]);

    const writesAfter = async (seconds, letter) => {
      clock.mockReturnValue(start + 1000 * seconds);
      await api.guess(id, letter);
      return writes.mock.calls.length;
    };
    expect([await writesAfter(1, 'a'), await keysInKv()]).toEqual([1, []]);
    expect([await writesAfter(59, 'b'), await keysInKv()]).toEqual([2, []]);
    expect([await writesAfter(118, 'c'), await keysInKv()]).toEqual([3, [key]]);
    expect(await writesAfter(600, 'd')).toBe(3);
  });
});

describe('a bucket that only KV has', () => {
  let buckets;
  beforeEach(async () => {
    await deployWords(FIVE);
    const entries = await kvEntriesFor([makeList('loaded', 'en', unseenWords())]);
    await putEntries([entries.manifest]);
    buckets = entries.buckets;
  });

  test('is a 503 while it is missing, which creates no game', async () => {
    const before = (await listDurableObjectIds(env.GAMES)).map(String);
    expectProblem(await api.raw.create(), 503, 'words_unavailable');
    expect(log).toEqual([{ event: 'words_missing', key: buckets[0].key }]);

    const touched = (await listDurableObjectIds(env.GAMES)).map(String).filter((id) => !before.includes(id));
    expect(await Promise.all(touched.map(storedIn))).toEqual([{ values: {}, alarm: null }]);
    await putEntries(buckets);
    expect((await api.create()).pattern).toBe('_____');
  });

  test.each(DAMAGE)('is a 503 while it is %s', async (_name, damage) => {
    const [{ key, value }] = buckets;
    await env.WORDS.put(key, damage(value));
    expectProblem(await api.raw.create(), 503, 'words_unavailable');
    expect(log).toEqual([{ event: 'words_damaged', key }]);
    await putEntries(buckets);
    expect((await api.create()).status).toBe('playing');
  });
});

test.each([
  '{"format":2,"lis',
  'null',
  '{"format":2,"lists":[]}',
  '{"format":2,"lists":[{"name":"a","buckets":[{"length":4}]}]}',
])('the damaged manifest %s is a 503', async (value) => {
  await env.WORDS.put('v2:manifest', value);
  expectProblem(await api.raw.create(), 503, 'words_unavailable');
  expect(log).toEqual([{ event: 'words_damaged', key: 'v2:manifest' }]);
});

describe('the manifest', () => {
  const options = () => api.call('GET', '/api/options');
  beforeEach(() => deployWords(FIVE));

  test('takes one round of reads on a fresh install, for the options and ten new games', async () => {
    const events = [];
    const get = env.WORDS.get.bind(env.WORDS);
    vi.spyOn(env.WORDS, 'get').mockImplementation((key, type) => {
      if (!key.includes('manifest')) return get(key, type);
      events.push('asked');
      return get(key).finally(() => events.push('answered'));
    });
    await options();
    for (let game = 0; game < 10; game++) await api.create();
    expect(events).toEqual(['asked', 'asked', 'answered', 'answered']);
  });

  test('is read afresh after a failure, after damage, and while it has lists', async () => {
    vi.spyOn(env.WORDS, 'get').mockRejectedValueOnce(new Error('KV GET failed: 500'));
    expectProblem(await options(), 503, 'unavailable');
    await env.WORDS.put('v2:manifest', '{');
    expectProblem(await options(), 503, 'words_unavailable');
    await putEntries([(await kvEntriesFor([makeList('loaded', 'en', FIVE)])).manifest]);
    for (const _ of [1, 2]) expect((await options()).json.lists).toHaveLength(2);
    await emptyKv();
    expect((await options()).json.lists).toHaveLength(1);
  });
});

test('a deploy of new words reaches new games, and leaves running ones on their own', async () => {
  await deploy([makeList('es', 'es', ['león'])]);
  const { id } = await api.create();
  await deployWords(['quiz']);
  await abortAllDurableObjects();
  expect(await wordOfNewGame()).toBe('quiz');
  expectProblem(await api.raw.create({ list: 'es' }), 400, 'list_unavailable');
  expect((await api.play(id, 'león')).at(-1).game).toMatchObject({ list: 'es', word: 'león' });
});

describe('during a deploy, a new Worker calls an object that has the old words', () => {
  async function createAcrossDeploy(settings) {
    await deploy([makeList('english', 'en', ['jazz', 'horse']), makeList('week-3', 'en', ['cat'])]);
    const get = (id) => ({
      create: (...args) => deployWords(['fizz']).then(() => env.GAMES.get(id).create(...args)),
    });
    const GAMES = {
      get,
      newUniqueId: () => env.GAMES.newUniqueId(),
      idFromString: (id) => env.GAMES.idFromString(id),
    };
    return apiWith({ GAMES }).raw.create(settings);
  }

  test.each([{}, { length: 4 }])('%j is played on the old words', async (settings) => {
    const { json } = await createAcrossDeploy(settings);
    expect((await api.resign(json.id)).word).toBe('fizz');
  });

  test.each([{ list: 'week-3' }, { length: 5 }])('%j, which those lack, is a 503', async (settings) => {
    expectProblem(await createAcrossDeploy(settings), 503, 'words_unavailable');
  });
});

test('an isolate drops the least recently used buckets to stay within one full list', async () => {
  const words = madeUpWords(170_002, 4);
  const lists = await deploy(
    [0, 1, 2].map((n) => ({ alphabet: ENGLISH, words: words.slice(n, n + 170_000) })),
  );
  const [a, b, c] = lists.map(({ buckets }) => buckets[0]);
  for (const ref of [a, b, a, c]) await readBucket(env.WORDS, ref, ENGLISH);
  await deployWords(FIVE);
  const isCached = async (ref) => (await readBucket(env.WORDS, ref, ENGLISH)).ok;
  expect([await isCached(a), await isCached(b), await isCached(c)]).toEqual([true, false, true]);
});
