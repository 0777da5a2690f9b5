import { env } from 'cloudflare:workers';
import { createHash } from 'node:crypto';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { DIFFICULTIES } from '../../worker/engine/types.ts';
import { honestView } from '../support/honest.ts';
import { FIVE, LETTERS, madeUpWords } from '../support/words.ts';
import { api, deployWords, expectProblem } from './support.ts';

beforeAll(() => deployWords([...FIVE, ...madeUpWords(100, 6)]));

const newId = async (settings) => (await api.create({ length: 4, ...settings })).id;

describe('a new game', () => {
  test('is 201, with a Location that reads it back', async () => {
    const { status, headers, json } = await api.raw.create({ length: 4 });
    expect(status).toBe(201);
    expect(json).toEqual({
      id: expect.stringMatching(/^[0-9a-f]{64}$/),
      status: 'playing',
      pattern: '____',
      incorrect: [],
      guesses: [],
      difficulty: 'normal',
      maxMisses: null,
      avoid: [],
      list: 'english',
      wordsHash: createHash('sha256')
        .update(`${FIVE.join('\n')}\n`)
        .digest('hex')
        .slice(0, 32),
      language: 'en',
      alphabet: LETTERS.join(''),
      word: null,
      expiresAt: expect.stringMatching(/^\d{4}-.*Z$/),
    });
    expect((await api.call('GET', headers.get('Location'))).json).toEqual(json);
  });

  test.each([undefined, '', ' ', '{}', '{"maxMisses":null}'])('needs no settings: %j', async (body) => {
    expect((await api.create(body)).pattern).toMatch(/^(_{4}|_{6})$/);
  });

  test.each(['easy', 'normal'])('on `%s`, has the length of a word drawn uniformly', async (difficulty) => {
    const lengths = [];
    // Five of the 105 words have 4 letters.
    for (const number of [0, 0.047, 0.048, 0.99]) {
      vi.spyOn(Math, 'random').mockReturnValue(0).mockReturnValueOnce(number);
      lengths.push((await api.create({ difficulty })).pattern.length);
    }
    expect(lengths).toEqual([4, 4, 6, 6]);
  });

  test.each([
    [[0, 0.9, 0.9], 4],
    [[0.9, 0.9, 0], 4],
    [[0.9, 0.9, 0.9, 0], 6],
  ])('on `hard`, has the length of the shortest of three: %j', async (numbers, length) => {
    for (const number of numbers) vi.spyOn(Math, 'random').mockReturnValueOnce(number);
    expect((await api.create({ difficulty: 'hard' })).pattern).toHaveLength(length);
  });

  test.each(['application/x-www-form-urlencoded', 'text/plain', 'application/json'])(
    'reads %s as JSON',
    async (type) => {
      const game = await api.create({ maxMisses: 25, difficulty: 'hard' }, { 'Content-Type': type });
      expect(game).toMatchObject({ maxMisses: 25, difficulty: 'hard' });
    },
  );

  test.each([
    ['{', 'invalid_json', 'JSON'],
    ['length=4', 'invalid_json', 'JSON'],
    ['[]', 'invalid_json', 'object'],
    ['null', 'invalid_json', 'object'],
    ['{"lenght":4}', 'unknown_field', '"lenght"'],
    ['{"__proto__":{}}', 'unknown_field', '"__proto__"'],
    ['{"length":"4"}', 'invalid_field', '"length"'],
    ['{"length":4.5}', 'invalid_field', '"length"'],
    ['{"length":0}', 'invalid_field', '"length"'],
    ['{"length":1e99}', 'invalid_field', '"length"'],
    ['{"length":5}', 'length_unavailable', 'length 5'],
    ['{"difficulty":"brutal"}', 'invalid_field', 'easy, normal, hard'],
    ['{"list":"Klingon"}', 'list_unavailable', '"Klingon"'],
    ['{"list":1}', 'invalid_field', '"list"'],
    ['{"avoid":"heal"}', 'invalid_field', '"avoid"'],
    ['{"avoid":[4]}', 'invalid_field', '"avoid"'],
    [JSON.stringify({ avoid: Array(51).fill('a') }), 'invalid_field', 'up to 50'],
    ['{"maxMisses":0}', 'invalid_field', '1 to 25'],
    ['{"maxMisses":26}', 'invalid_field', '1 to 25'],
  ])('refuses %s', async (body, code, mention) => {
    const reply = await api.raw.create(body);
    expectProblem(reply, 400, code);
    expect(reply.json.detail).toContain(mention);
  });

  test.each([
    ['length=4&difficulty=hard', 'length'],
    ['t=1&difficulty=hard', 'difficulty'],
    ['maxmisses=3', 'maxMisses'],
    ['max-misses=5', 'maxMisses'],
    ['miss-limit=5', 'maxMisses'],
    ['Miss+Limit=5', 'maxMisses'],
    ['List', 'list'],
    ['avoid=heal', 'avoid'],
  ])('refuses the settings in ?%s', async (query, name) => {
    const reply = await api.call('POST', `/api/games?${query}`, '{}');
    expectProblem(reply, 400, 'invalid_field');
    expect(reply.json.detail).toContain(`Settings go in the body. Please send "${name}"`);
  });

  test('passes over any other query', async () => {
    expect((await api.call('POST', '/api/games?t=1&utm_source=length&constructor', '{}')).status).toBe(201);
  });
});

describe('a guess', () => {
  test("plays the assignment's example to a win", async () => {
    const replies = await api.play(await newId(), ['z', ' E ', 'e', 'b', 'l', 'h', 'a']);
    expect(
      replies.map(({ result, game, message }) => [result, game.pattern, game.incorrect, message]),
    ).toEqual([
      ['miss', '____', ['z'], 'Sorry, there is no "z".'],
      ['hit', '_e__', ['z'], 'Yes, "e" is in the word.'],
      ['repeat', '_e__', ['z'], 'You have already tried "e". Please try another letter.'],
      ['miss', '_e__', ['b', 'z'], 'Sorry, there is no "b".'],
      ['hit', '_e_l', ['b', 'z'], 'Yes, "l" is in the word.'],
      ['hit', 'he_l', ['b', 'z'], 'Yes, "h" is in the word.'],
      ['hit', 'heal', ['b', 'z'], 'Yes, "a" is in the word. Game over: you won. The word was "heal".'],
    ]);
    expect(replies.at(-1).game).toMatchObject({ status: 'won', word: 'heal' });
  });

  test.each(['', ' ', 'ab', 'a b', '7', '_', 'é', '\u212a', '😀', 5, null, undefined, ['a']])(
    '%j is refused, and costs nothing',
    async (letter) => {
      const game = await api.create({ maxMisses: 1 });
      expectProblem(await api.raw.guess(game.id, letter), 400, 'invalid_letter');
      expect(await api.read(game.id)).toEqual(game);
    },
  );

  test('names a misspelt field', async () => {
    const reply = await api.call('POST', `/api/games/${await newId()}/guesses`, { leter: 'e' });
    expect(reply.json.detail).toBe('There is no field "leter". Please send only: letter.');
  });

  test('after a loss is a repeat if it was tried, and otherwise 409', async () => {
    const id = await newId({ maxMisses: 2 });
    const { game } = (await api.play(id, 'exq')).at(-1);
    expect(game).toMatchObject({ status: 'lost', pattern: '_e__', word: expect.stringMatching(/heal|belt/) });
    for (const letter of 'eq') expect(await api.guess(id, letter)).toMatchObject({ result: 'repeat', game });
    expectProblem(await api.raw.guess(id, 'l'), 409, 'game_over');
  });
});

test('resigning loses, and leaves a finished game as it is', async () => {
  const id = await newId();
  const lost = await api.resign(id);
  expect([lost.status, lost.pattern, FIVE.includes(lost.word)]).toEqual(['lost', '____', true]);
  expect(await api.resign(id)).toEqual(lost);

  const { game: won } = (await api.play(await newId(), 'elha')).at(-1);
  expect(await api.resign(won.id)).toEqual(won);
});

test.each(DIFFICULTIES)('%s answers as honest hangman, in the one shape', async (difficulty) => {
  const { wordsHash } = await api.create({ length: 6 });
  for (const [maxMisses, turns] of [
    [null, 26],
    [2, 26],
    [null, 3],
  ]) {
    const { id, expiresAt } = await api.create({ length: 6, difficulty, maxMisses });
    const replies = await api.play(id, LETTERS.slice(0, turns));
    const { word } = await api.resign(id);
    for (const [turn, reply] of replies.entries()) {
      const view = honestView(word, LETTERS.slice(0, turn + 1));
      const status = view.pattern === word ? 'won' : view.incorrect.length === maxMisses ? 'lost' : 'playing';
      expect(reply).toEqual({
        result: word.includes(LETTERS[turn]) ? 'hit' : 'miss',
        message: expect.any(String),
        game: {
          id,
          status,
          ...view,
          guesses: LETTERS.slice(0, turn + 1),
          avoid: [],
          list: 'english',
          wordsHash,
          language: 'en',
          alphabet: LETTERS.join(''),
          difficulty,
          maxMisses,
          word: status === 'playing' ? null : word,
          expiresAt,
        },
      });
    }
  }
});

test('options lists the lengths and difficulties', async () => {
  expect(DIFFICULTIES).toEqual(expect.arrayContaining(['easy', 'normal', 'hard']));
  const { json } = await api.call('GET', '/api/options');
  expect(json).toEqual({
    lengths: [4, 6],
    difficulties: [...DIFFICULTIES],
    lists: [{ name: 'english', language: 'en', lengths: [4, 6], size: 105 }],
  });
});

test('an unknown or malformed id is 404', async () => {
  for (const id of [env.GAMES.newUniqueId().toString(), '0'.repeat(64), 'nope', '%ff', '%00']) {
    expectProblem(await api.raw.read(id), 404, 'game_not_found');
    expectProblem(await api.raw.guess(id, 'e'), 404, 'game_not_found');
    expectProblem(await api.raw.resign(id), 404, 'game_not_found');
  }
});

test.each(['/api', '/api/explain', '/api/games/x/y'])('%s is 404', async (path) => {
  expectProblem(await api.call('GET', path), 404, 'route_not_found');
});

test.each([
  ['GET', '/api/games', 'POST'],
  ['DELETE', '/api/games/x', 'GET, HEAD'],
  ['GET', '/api/games/x/guesses', 'POST'],
  ['PUT', '/api/games/x/resign', 'POST'],
  ['POST', '/api/options', 'GET, HEAD'],
])('%s %s is 405', async (method, path, allow) => {
  const reply = await api.call(method, path);
  expectProblem(reply, 405, 'method_not_allowed');
  expect(reply.headers.get('Allow')).toBe(allow);
});

test('any origin may call, with no cookies and no caching', async () => {
  const preflight = await api.call('OPTIONS', '/api/games', undefined, {
    Origin: 'https://bot.example',
    'Access-Control-Request-Method': 'POST',
    'Access-Control-Request-Headers': 'content-type',
  });
  expect([preflight.status, preflight.headers.get('Access-Control-Allow-Headers')]).toEqual([
    204,
    'content-type',
  ]);

  for (const { headers } of [await api.raw.create(), await api.raw.read('nope'), await api.raw.create('{')]) {
    const names = ['Access-Control-Allow-Origin', 'Cache-Control', 'Set-Cookie'];
    expect(names.map((name) => headers.get(name))).toEqual(['*', 'no-store', null]);
    expect(headers.get('Access-Control-Expose-Headers')).toBe('Location,Retry-After');
  }
});
