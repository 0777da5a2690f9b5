import { env } from 'cloudflare:workers';
import { beforeEach, expect, test, vi } from 'vitest';
import { FIVE, kvEntriesFor, LETTERS, listsOf, madeUpWords } from '../support/words.ts';
import { buckets } from './built-words.ts';
import { api, emptyKv, expectProblem, loadWords, putEntries, watchLog } from './support.ts';

beforeEach(emptyKv);

const keyOf = (length) => Object.keys(buckets).find((key) => key.startsWith(`v1:bucket:${length}:`));
const keysInKv = async () => (await env.WORDS.list()).keys.map(({ name }) => name);
const lengths = async () => (await api.call('GET', '/api/options')).json.lengths;

test("on an empty KV it plays the built words, and stores the game's bucket and nothing else", async () => {
  const { id } = await api.create({ length: 7 });
  expect(await keysInKv()).toEqual([keyOf(7)]);
  expect(await env.WORDS.get(keyOf(7))).toBe(`${madeUpWords(3, 7).join('\n')}\n`);
  expect(madeUpWords(3, 7)).toContain((await api.play(id, LETTERS)).at(-1).game.word);
});

test('games that start together make one write, though KV goes on reporting a miss', async () => {
  vi.spyOn(env.WORDS, 'get').mockImplementation(() => scheduler.wait(20).then(() => null));
  const writes = vi.spyOn(env.WORDS, 'put');
  await Promise.all([1, 2, 3, 4].map(() => api.create({ length: 8 })));
  await api.create({ length: 8 });
  expect(writes.mock.calls.map(([key]) => key)).toEqual([keyOf(8)]);
});

test('a write that fails is logged, and the game goes on', async () => {
  const log = watchLog();
  vi.spyOn(env.WORDS, 'put').mockRejectedValue(new Error('KV PUT failed: 429'));
  const { id } = await api.create({ length: 9 });
  expect((await api.play(id, LETTERS)).at(-1).game.status).toBe('won');
  expect(log).toEqual([{ event: 'words_not_stored', key: keyOf(9), error: 'Error: KV PUT failed: 429' }]);
});

test('a bucket whose write failed is written at a later use, though the isolate has it cached', async () => {
  watchLog();
  const start = Date.now();
  const clock = vi.spyOn(Date, 'now').mockReturnValue(start);
  const writes = vi.spyOn(env.WORDS, 'put');
  writes.mockRejectedValueOnce(new Error('KV PUT failed: 429'));
  writes.mockRejectedValueOnce(new Error('KV PUT failed: 500'));
  const { id } = await api.create({ length: 12 });

  const writesAfter = async (seconds, letter) => {
    clock.mockReturnValue(start + 1000 * seconds);
    await api.guess(id, letter);
    return writes.mock.calls.length;
  };
  expect([await writesAfter(1, 'a'), await keysInKv()]).toEqual([1, []]);
  expect([await writesAfter(59, 'b'), await keysInKv()]).toEqual([2, []]);
  expect([await writesAfter(118, 'c'), await keysInKv()]).toEqual([3, [keyOf(12)]]);
  expect(await writesAfter(600, 'd')).toBe(3);
});

test('if KV cannot be read, a built bucket is played, but nothing stands in for the manifest', async () => {
  const log = watchLog();
  const get = env.WORDS.get.bind(env.WORDS);
  const reads = vi.spyOn(env.WORDS, 'get');
  const fail = () => Promise.reject(new Error('KV GET failed: 500'));
  reads.mockImplementation((key) => (key.includes('bucket') ? fail() : get(key)));
  const { id } = await api.create({ length: 13 });
  expect((await api.play(id, LETTERS)).at(-1).game.status).toBe('won');
  expect(log).toEqual([{ event: 'words_not_read', key: keyOf(13), error: 'Error: KV GET failed: 500' }]);

  reads.mockImplementation(fail);
  expectProblem(await api.raw.create({ length: 13 }), 503, 'unavailable');
});

test('a bucket that KV has is read from there, and its built module is never loaded', async () => {
  await env.WORDS.put(keyOf(10), (await buckets[keyOf(10)]()).default);
  const loads = vi.spyOn(buckets, keyOf(10));
  const writes = vi.spyOn(env.WORDS, 'put');
  await api.create({ length: 10 });
  expect([loads.mock.calls, writes.mock.calls]).toEqual([[], []]);
});

test("an operator's manifest wins over the built words, unless it is marked as built", async () => {
  await loadWords(FIVE);
  expect(await lengths()).toEqual([4]);

  const { manifest } = await kvEntriesFor(listsOf(FIVE));
  await putEntries([{ ...manifest, value: JSON.stringify({ ...JSON.parse(manifest.value), built: true }) }]);
  expect(await lengths()).toEqual([7, 8, 9, 10, 11, 12, 13]);
  expect((await api.create({ length: 11 })).list).toBe('english');
});
