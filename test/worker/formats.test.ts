// The fixtures are what a released version stored. Never regenerate them: add a folder for a new format.
// A game's old fields must be unchanged, but its view may have gained others.
import { runDurableObjectAlarm } from 'cloudflare:test';
import { env } from 'cloudflare:workers';
import fc from 'fast-check';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { makeList } from '../../dictionary/word-list.ts';
import { mergeLists } from '../../worker/kv/lists.ts';
import { SEEDED } from '../engine/arbitraries.ts';
import games from '../fixtures/format-1/games.json';
import entries from '../fixtures/format-1/kv.json';
import format2Games from '../fixtures/format-2/games.json';
import format2Entries from '../fixtures/format-2/kv.json';
import loadedByDeploy from '../fixtures/format-2/kv-loaded.json';
import markedBuilt from '../fixtures/format-2/kv-marked-built.json';
import { honestView } from '../support/honest.ts';
import { LETTERS } from '../support/words.ts';
import { deploy } from './built-words.ts';
import {
  api,
  deployWords,
  emptyKv,
  expectProblem,
  plant,
  putEntries,
  storedIn,
  stubOf,
  withStorage,
} from './support.ts';

/** The fields that a game of format 1 has gained. */
const addedTo = ({ state, wordsHash }) => ({
  wordsHash,
  guesses: state.turns.map(({ letter }) => letter),
  avoid: [],
  list: 'english',
  language: 'en',
  alphabet: LETTERS.join(''),
});

beforeEach(async () => {
  vi.spyOn(Date, 'now').mockReturnValue(games[0].record.expiresAt - 86_400_000);
  await emptyKv();
  await deployWords(['quiz']);
});

const listNames = async () => (await api.call('GET', '/api/options')).json.lists.map(({ name }) => name);
const wordOfNewGame = async (settings) => (await api.resign((await api.create(settings)).id)).word;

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

  test('its list stays on offer, behind the built one of the same name', async () => {
    expect([await listNames(), await wordOfNewGame()]).toEqual([['english', 'english-loaded'], 'quiz']);
    const { id } = await api.create({ list: 'english-loaded', length: 4 });
    expect((await api.play(id, 'elha')).at(-1).game.word).toBe('heal');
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
    expect(await api.read(id)).toMatchObject({ id, ...view, wordsHash: record.bucketHash });
    if (view.status === 'playing') await api.play(id, view.alphabet);
    expect(mustEndOn).toContain((await api.read(id)).word);
  });

  test('starts new games on its KV entries', async () => {
    const { id } = await api.create({ list: 'ru', length: 2 });
    expect((await api.play(id, 'ЁЖ')).at(-1).game).toMatchObject({ pattern: 'еж', word: 'ёж' });
  });
});

// `npm run deploy` of fc07b1c wrote these: first with two files of the owner's, and then with none.
describe('lists that a deploy loaded', () => {
  const english = makeList('english', 'en', ['quiz']);
  const week3 = (...words) => makeList('week-3', 'en', words);

  test.each([
    [[english], 'week-3 week-4-es english'],
    [
      [english, week3('cat', 'dog', 'horse'), makeList('week-5', 'en', ['owl'])],
      'week-3 week-4-es english week-5',
    ],
    [[english, week3('owl')], 'week-3 week-4-es english week-3-loaded'],
  ])('stay on offer, and play: case %#', async (built, names) => {
    await deploy(built);
    await putEntries(loadedByDeploy);
    expect((await listNames()).join(' ')).toBe(names);
    const list = names.includes('loaded') ? 'week-3-loaded' : 'week-3';
    expect(await wordOfNewGame({ list, length: 5 })).toBe('horse');
    expect(await wordOfNewGame({ list: 'week-4-es', length: 5 })).toBe('ñandú');
  });

  test('go when the manifest is deleted, and their games go on', async () => {
    await putEntries(loadedByDeploy);
    const { id } = await api.create({ length: 5 });
    await env.WORDS.delete('v2:manifest');
    expect([await listNames(), (await api.resign(id)).word]).toEqual([['english'], 'horse']);
  });

  test('are none if the manifest is marked as built, whatever an older manifest holds', async () => {
    await putEntries([...entries, ...markedBuilt]);
    expect([await listNames(), await wordOfNewGame()]).toEqual([['english'], 'quiz']);
  });

  test('are never lost, and never push a built list from its name', () => {
    const list = fc.record({
      name: fc.constantFrom('a', 'b', 'a-loaded', 'a-loaded-2', 'b-loaded'),
      buckets: fc.constantFrom([{ hash: '1' }], [{ hash: '2' }], [{ hash: '1' }, { hash: '2' }]),
    });
    const lists = fc.uniqueArray(list, { minLength: 1, selector: ({ name }) => name });
    const property = fc.property(lists, lists, (loaded, built) => {
      const offered = mergeLists(loaded, built);
      const names = offered.map(({ name }) => name);
      const ownNames = [...new Set([...loaded, ...built].map(({ name }) => name))];
      expect([new Set(names).size, names.slice(0, ownNames.length)]).toEqual([names.length, ownNames]);
      expect(offered).toEqual(expect.arrayContaining(built));

      const isDisplaced = (one) => !offered.some((other) => JSON.stringify(other) === JSON.stringify(one));
      expect(offered.slice(ownNames.length)).toEqual(
        loaded.filter(isDisplaced).map(({ name, buckets }) => ({
          name: expect.stringMatching(`^${name}-loaded(-\\d)?$`),
          buckets,
        })),
      );
    });
    fc.assert(property, SEEDED);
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
