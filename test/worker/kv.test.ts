import { abortAllDurableObjects, listDurableObjectIds } from 'cloudflare:test';
import { env } from 'cloudflare:workers';
import { beforeEach, expect, test, vi } from 'vitest';
import { ENGLISH } from '../../worker/engine/alphabet.ts';
import { readBucket } from '../../worker/kv/store.ts';
import { FIVE, kvEntriesFor, listsOf, madeUpWords } from '../support/words.ts';
import {
  api,
  emptyKv,
  expectProblem,
  firstBucketIn,
  loadWords,
  putEntries,
  storedIn,
  unseenWords,
  watchLog,
} from './support.ts';

beforeEach(emptyKv);

let log;
beforeEach(() => {
  log = watchLog();
});

test('a manifest seen before its buckets is a 503 that creates no game, and heals', async () => {
  const { buckets, manifest } = await kvEntriesFor(listsOf(unseenWords()));
  const before = (await listDurableObjectIds(env.GAMES)).map(String);
  await putEntries([manifest]);
  expectProblem(await api.raw.create(), 503, 'words_unavailable');
  expect(log).toEqual([{ event: 'words_missing', key: buckets[0].key }]);

  const touched = (await listDurableObjectIds(env.GAMES)).map(String).filter((id) => !before.includes(id));
  expect(await Promise.all(touched.map(storedIn))).toEqual([{ values: {}, alarm: null }]);
  await putEntries(buckets);
  expect((await api.create()).pattern).toBe('_____');
});

test.each([
  ['cut short', (value) => value.slice(0, -6)],
  ['with one letter changed', (value) => `z${value.slice(1)}`],
  ['emptied', () => ''],
])('a bucket %s is not played, and heals', async (_name, damage) => {
  const { buckets } = await loadWords(unseenWords());
  const [{ key, value }] = buckets;
  await env.WORDS.put(key, damage(value));
  expectProblem(await api.raw.create(), 503, 'words_unavailable');
  expect(log).toEqual([{ event: 'words_damaged', key }]);
  await putEntries(buckets);
  expect((await api.create()).status).toBe('playing');
});

test.each([
  '{"format":2,"lis',
  'null',
  '{"format":2,"lists":[]}',
  '{"format":2,"lists":[{"name":"a","buckets":[{"length":4}]}]}',
])('the damaged manifest %s is not played', async (value) => {
  await env.WORDS.put('v2:manifest', value);
  expectProblem(await api.raw.create(), 503, 'words_unavailable');
  expect(log).toEqual([{ event: 'words_damaged', key: 'v2:manifest' }]);
});

test('a new word list reaches new games, and leaves running ones on their own words', async () => {
  await loadWords(FIVE);
  const { id } = await api.create();
  await api.guess(id, 'e');
  await loadWords(['quiz']);
  await abortAllDurableObjects();
  expect((await api.resign((await api.create()).id)).word).toBe('quiz');
  expect((await api.play(id, 'lha')).at(-1).game.word).toBe('heal');
});

test('an isolate reads a bucket once', async () => {
  const { buckets } = await loadWords(unseenWords());
  const reads = vi.spyOn(env.WORDS, 'get');
  await api.play((await api.create()).id, 'ab');
  await api.play((await api.create()).id, 'ab');
  expect(reads.mock.calls.map(([key]) => key)).toEqual(['v2:manifest', buckets[0].key, 'v2:manifest']);
});

test('an isolate drops the least recently used buckets to stay within one full list', async () => {
  const refs = [];
  for (const seed of [1, 2, 3]) {
    refs.push(firstBucketIn(await loadWords(madeUpWords(200_000, 5, seed))));
  }
  const [a, b, c] = refs;
  for (const ref of [a, b, a, c]) await readBucket(env.WORDS, ref, ENGLISH);
  await emptyKv();
  const isCached = async (ref) => (await readBucket(env.WORDS, ref, ENGLISH)).ok;
  expect([await isCached(a), await isCached(b), await isCached(c)]).toEqual([true, false, true]);
});
