// The API. A route checks the body against its schema, and calls the game's Durable Object. Each step gives
// an outcome, which is `ok` with a value or else a refusal, and `reply` sends either one as JSON.
import { Hono } from 'hono';
import { refuse } from '../contract/problems.ts';
import { Guess, NewGame, NoFields } from '../contract/schemas.ts';
import { DEFAULT_DIFFICULTY } from '../engine/types.ts';
import { callGame } from '../game/call.ts';
import { chooseList, optionsIn } from '../kv/choose.ts';
import { readLists } from '../kv/lists.ts';
import { fieldInQuery, readBody } from './body.ts';
import { isOverLimit } from './rate-limit.ts';
import { reply } from './reply.ts';

export const routes = new Hono<{ Bindings: Env }>();

routes.post('/api/games', async (c) => {
  const body = await readBody(c.req.raw, NewGame);
  if (!body.ok) return reply(c, body);
  const misplaced = fieldInQuery(c.req.raw, NewGame);
  if (misplaced) return reply(c, misplaced);
  if (await isOverLimit(c.env.NEW_GAMES, c.req.raw)) return reply(c, refuse('too_many_games'));

  const lists = await readLists(c.env.WORDS);
  if (!lists.ok) return reply(c, lists);
  const list = chooseList(lists.value, body.value);
  if (!list.ok) return reply(c, list);
  const { length, difficulty = DEFAULT_DIFFICULTY, maxMisses = null, avoid = [] } = body.value;
  const settings = { difficulty, maxMisses, avoid };

  // `callGame` retries after a passing fault. The id is made first, so that every try reaches the same game.
  const id = c.env.GAMES.newUniqueId().toString();
  const created = await callGame(c.env.GAMES, id, (game) => game.create(list.value.name, length, settings));
  return created.ok ? c.json(created.value, 201, { Location: `/api/games/${id}` }) : reply(c, created);
});

routes.get('/api/games/:id', async (c) => {
  return reply(c, await callGame(c.env.GAMES, c.req.param('id'), (game) => game.read()));
});

routes.post('/api/games/:id/guesses', async (c) => {
  const body = await readBody(c.req.raw, Guess);
  if (!body.ok) return reply(c, body);
  return reply(c, await callGame(c.env.GAMES, c.req.param('id'), (game) => game.guess(body.value.letter)));
});

routes.post('/api/games/:id/resign', async (c) => {
  const body = await readBody(c.req.raw, NoFields);
  if (!body.ok) return reply(c, body);
  return reply(c, await callGame(c.env.GAMES, c.req.param('id'), (game) => game.resign()));
});

routes.get('/api/options', async (c) => {
  const lists = await readLists(c.env.WORDS);
  return lists.ok ? c.json(optionsIn(lists.value)) : reply(c, lists);
});

// Written ahead of time, because building it takes more CPU than a free Worker has. Loaded only when asked for.
routes.get('/api/openapi.json', async (c) => c.json((await import('../contract/openapi.json')).default));
