// The fixtures are what a released version stored. Never regenerate them: add a folder for a new format.
// A game's old fields must be unchanged, but its view may have gained others.
import { runDurableObjectAlarm } from 'cloudflare:test';
import { env } from 'cloudflare:workers';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import games from '../fixtures/format-1/games.json';
import entries from '../fixtures/format-1/kv.json';
import format2Games from '../fixtures/format-2/games.json';
import format2Entries from '../fixtures/format-2/kv.json';
import { honestView } from '../support/honest.ts';
import { LETTERS } from '../support/words.ts';
import { api, emptyKv, expectProblem, plant, putEntries, storedIn, stubOf, withStorage } from './support.ts';

/** The fields that a game of format 1 has gained. */
const addedTo = ({ state }) => ({
  guesses: state.turns.map(({ letter }) => letter),
  avoid: [],
  list: 'english',
  language: 'en',
  alphabet: LETTERS.join(''),
});

beforeEach(async () => {
  vi.spyOn(Date, 'now').mockReturnValue(games[0].record.expiresAt - 86_400_000);
  await emptyKv();
});

// First, while the isolate has not cached the fixtures' words.
test('with no KV, a game can be read and a guess repeated, and a new guess is kept for later', async () => {
  const [{ record, view }] = games;
  const id = await plant(record);
  expect(await api.read(id)).toMatchObject({ id, ...view, ...addedTo(record) });
  expect((await api.guess(id, record.state.turns[0].letter)).result).toBe('repeat');
  expectProblem(await api.raw.guess(id, 'z'), 503, 'words_unavailable');
  expect((await storedIn(id)).values.game).toEqual(record);
});

describe('format 1', () => {
  beforeEach(() => putEntries(entries));

  test.each(games)('opens and finishes: $name', async ({ record, view, mustEndOn }) => {
    const id = await plant(record);
    expect(await api.read(id)).toMatchObject({ id, ...view, ...addedTo(record) });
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

  test('gives way to a manifest of format 2, and its games go on', async () => {
    const id = await plant(games[1].record);
    await putEntries(format2Entries);
    expect((await api.create()).list).toBe('animales-es');
    expect((await api.play(id, LETTERS)).at(-1).game.word).toBe('hammer');
  });
});

describe('format 2', () => {
  beforeEach(() => putEntries(format2Entries));

  test.each(format2Games)('opens and finishes: $name', async ({ record, view, mustEndOn }) => {
    const id = await plant(record);
    expect(await api.read(id)).toMatchObject({ id, ...view });
    if (view.status === 'playing') await api.play(id, view.alphabet);
    expect(mustEndOn).toContain((await api.read(id)).word);
  });

  test('starts new games on its KV entries', async () => {
    const { id } = await api.create({ list: 'ru', length: 2 });
    expect((await api.play(id, 'ЁЖ')).at(-1).game).toMatchObject({ pattern: 'еж', word: 'ёж' });
  });
});

describe('a newer format is refused, and left untouched', () => {
  test('in a game', async () => {
    const record = { ...games[0].record, format: 3, more: true };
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
    await env.WORDS.put('v2:manifest', '{"format":3}');
    expectProblem(await api.raw.create(), 503, 'unsupported_format');
    expect(await env.WORDS.get('v2:manifest')).toBe('{"format":3}');
  });
});
