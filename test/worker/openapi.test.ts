import { expect, test } from 'vitest';
import { PROBLEMS } from '../../worker/contract/problems.ts';
import { routes } from '../../worker/http/routes.ts';
import { FIVE } from '../support/words.ts';
import { api, deployWords } from './support.ts';

const fetchDocument = async () => (await api.call('GET', '/api/openapi.json')).json;

test('describes exactly the routes that are served', async () => {
  const { openapi, paths } = await fetchDocument();
  const described = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path.replace('{id}', ':id')}`),
  );
  expect(openapi).toBe('3.1.0');
  expect(described).toEqual(routes.routes.map(({ method, path }) => `${method} ${path}`));
});

test('names every error code that a route can give', async () => {
  const text = JSON.stringify((await fetchDocument()).paths);
  expect(Object.keys(PROBLEMS).filter((code) => !text.includes(code))).toEqual([
    'route_not_found',
    'method_not_allowed',
  ]);
});

test('its schemas are those of the real requests and replies', async () => {
  await deployWords(FIVE);
  const { Game, Guess, NewGame } = (await fetchDocument()).components.schemas;
  expect(Game.required).toEqual(Object.keys(await api.create()));
  expect(Guess.required).toEqual(['letter']);
  expect(NewGame).toMatchObject({
    additionalProperties: false,
    properties: {
      maxMisses: { type: ['integer', 'null'], minimum: 1, maximum: 25 },
      difficulty: { enum: ['easy', 'normal', 'hard'] },
    },
  });
});

// openapi-typescript makes a field that has a default required.
test('a generated client can leave out any setting, and cannot misspell a code', async () => {
  const { NewGame, Problem } = (await fetchDocument()).components.schemas;
  expect(NewGame.required).toBeUndefined();
  expect(Object.values(NewGame.properties).filter((field) => 'default' in field)).toEqual([]);
  expect(Problem.properties.code.enum).toEqual(Object.keys(PROBLEMS));
});
