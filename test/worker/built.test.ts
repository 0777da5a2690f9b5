import { env } from 'cloudflare:workers';
import { beforeEach, expect, test, vi } from 'vitest';
import { FIVE, kvEntriesFor, LETTERS, listsOf, madeUpWords } from '../support/words.ts';
import { buckets } from './built-words.ts';
import { api, emptyKv, loadWords, putEntries, watchLog } from './support.ts';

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
  expect(await lengths()).toEqual([7, 8, 9, 10, 11]);
  expect((await api.create({ length: 11 })).list).toBe('english');
});
