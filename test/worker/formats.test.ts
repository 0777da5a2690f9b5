// The fixtures are what a released version stored. Never regenerate them: add a folder for a new format.
import { runDurableObjectAlarm } from 'cloudflare:test';
import { env } from 'cloudflare:workers';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import games from '../fixtures/format-1/games.json';
import entries from '../fixtures/format-1/kv.json';
import { honestView } from '../support/honest.ts';
import { LETTERS } from '../support/words.ts';
import { api, emptyKv, expectProblem, plant, putEntries, storedIn, stubOf, withStorage } from './support.ts';

beforeEach(async () => {
  vi.spyOn(Date, 'now').mockReturnValue(games[0].record.expiresAt - 86_400_000);
  await emptyKv();
});

// First, while the isolate has not cached the fixtures' words.
test('with no KV, a game can be read and a guess repeated, and a new guess is kept for later', async () => {
  const [{ record, view }] = games;
  const id = await plant(record);
  expect(await api.read(id)).toEqual({ id, ...view });
  expect((await api.guess(id, record.state.turns[0].letter)).result).toBe('repeat');
  expectProblem(await api.raw.guess(id, 'z'), 503, 'words_unavailable');
  expect((await storedIn(id)).values.game).toEqual(record);
});

describe('format 1', () => {
  beforeEach(() => putEntries(entries));

  test.each(games)('opens and finishes: $name', async ({ record, view, mustEndOn }) => {
    const id = await plant(record);
    expect(await api.read(id)).toEqual({ id, ...view });
    if (view.status === 'playing') await api.play(id, LETTERS);

    const { word, status } = await api.read(id);
    const { pattern, incorrect } = view;
    const earlier = record.state.turns.map(({ letter }) => letter);
    expect(status).not.toBe('playing');
    expect(honestView(word, earlier)).toEqual({ pattern, incorrect });
    expect(mustEndOn).toContain(word);
  });

  test('starts new games on its KV entries', async () => {
    expect((await api.call('GET', '/api/options')).json.lengths).toEqual([4, 6]);
    expect((await api.play((await api.create({ length: 4 })).id, 'elha')).at(-1).game.word).toBe('heal');
  });
});

describe('a newer format is refused, and left untouched', () => {
  test('in a game', async () => {
    const record = { ...games[0].record, format: 2, more: true };
    const id = await plant(record);
    for (const reply of [await api.raw.read(id), await api.raw.guess(id, 'z'), await api.raw.resign(id)]) {
      expectProblem(reply, 503, 'unsupported_format');
    }
    await withStorage(id, (storage) => storage.setAlarm(new Date('2200-01-01')));
    vi.mocked(Date.now).mockRestore();
    await runDurableObjectAlarm(stubOf(id));
    expect(await storedIn(id)).toEqual({ values: { game: record }, alarm: expect.any(Number) });
  });

  test('in the manifest', async () => {
    await env.WORDS.put('v1:manifest', '{"format":2}');
    expectProblem(await api.raw.create(), 503, 'unsupported_format');
    expect(await env.WORDS.get('v1:manifest')).toBe('{"format":2}');
  });
});
