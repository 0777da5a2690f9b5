import { env } from 'cloudflare:workers';
import { beforeEach, expect, test, vi } from 'vitest';
import { makeList } from '../../dictionary/word-list.ts';
import { DIFFICULTIES } from '../../worker/engine/types.ts';
import { madeUpWords } from '../support/words.ts';
import { deploy } from './built-words.ts';
import { api, apiWith, deployWords, expectProblem } from './support.ts';

const SPELLING = [3, 4, 5, 6].flatMap((length) => madeUpWords(Math.min(length - 2, 2), length));

beforeEach(() =>
  deploy([
    makeList('week-3', 'en', SPELLING),
    makeList('es', 'es', ['ñandú', 'león']),
    makeList('same-words', 'en', ['ñandú']),
    makeList('sv', 'sv', ['by', 'åka', 'ärta', 'ödlor']),
    makeList('tr', 'tr', ['ılık', 'iki']),
    makeList('ru', 'ru', ['як']),
  ]),
);

test('options names every list, and a game is on the first unless it names another', async () => {
  const { lengths, lists } = (await api.call('GET', '/api/options')).json;
  expect([lengths, lists.length]).toEqual([[3, 4, 5, 6], 6]);
  expect(lists[1]).toEqual({ name: 'es', language: 'es', lengths: [4, 5], size: 2 });
  expect((await api.create()).list).toBe('week-3');
  expect(await api.create({ list: 'es' })).toMatchObject({ list: 'es', language: 'es' });
  expectProblem(await api.raw.create({ list: 'es', length: 3 }), 400, 'length_unavailable');
});

test('play is in keys, and the word has its accents', async () => {
  const { id } = await api.create({ list: 'es', length: 5 });
  const replies = await api.play(id, ['Ú', 'u', 'n', 'Ñ', 'a', 'd']);
  expect(replies.slice(0, 2).map(({ message }) => message)).toEqual([
    'Yes, "u" is in the word.',
    'You have already tried "u". Please try another letter.',
  ]);
  expect(replies.at(-1).game).toMatchObject({ pattern: 'ñandu', word: 'ñandú', guesses: [...'unñad'] });
});

test('lists that share a bucket each play it with their own keys', async () => {
  const patternIn = async (list) =>
    (await api.guess((await api.create({ list, length: 5 })).id, 'n')).game.pattern;
  expect([await patternIn('es'), await patternIn('same-words')]).toEqual(['__n__', 'n_n__']);
});

test('Turkish capitals find their own keys', async () => {
  const { id } = await api.create({ list: 'tr', length: 4 });
  expect((await api.play(id, 'Iİ')).at(-1).game).toMatchObject({ pattern: 'ı_ı_', incorrect: ['i'] });
});

test('misses sort as the language sorts them, and a refusal names its letters', async () => {
  const { id } = await api.create({ list: 'sv', length: 2 });
  expect((await api.play(id, 'öäzåa')).at(-1).game.incorrect).toEqual([...'azåäö']);
  const reply = await api.raw.guess(id, 'ç');
  expectProblem(reply, 400, 'invalid_letter');
  expect(reply.json.detail).toContain('a to z, or å, ä, ö');
});

test('with no limit, a game can pass 25 misses', async () => {
  const { id, alphabet } = await api.create({ list: 'ru' });
  const { game } = (await api.play(id, alphabet)).at(-1);
  expect([game.status, game.incorrect.length]).toEqual(['won', 30]);
});

test.each(DIFFICULTIES)('`%s` goes through a whole list before any word returns', async (difficulty) => {
  const seen = [];
  while (seen.length < 16) {
    const game = await api.create({ difficulty, avoid: ['zzz', ...seen] });
    expect(game.avoid.every((word) => seen.includes(word) && word.length === game.pattern.length)).toBe(true);
    seen.push((await api.resign(game.id)).word);
  }
  expect(seen.slice(0, 7).toSorted()).toEqual(SPELLING.toSorted());
  expect(seen.slice(7)).toEqual(seen.slice(0, 9));
});

test('the front Worker reads no bucket, though the draw of a length needs them', async () => {
  const words = [...madeUpWords(3, 14), ...madeUpWords(1, 15)];
  await deployWords(words);
  // The objects keep the real binding.
  const get = vi.fn((key) => env.WORDS.get(key));
  const { pattern } = await apiWith({ WORDS: { get } }).create({ avoid: words.slice(0, 3) });
  expect([pattern.length, get.mock.calls]).toEqual([15, [['v2:manifest'], ['v1:manifest']]]);
});
