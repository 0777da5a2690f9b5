import { Hono } from 'hono';
import { DIFFICULTIES } from '../engine/types.ts';
import type { Env } from '../env.ts';
import { callGame } from '../game/call.ts';
import { chooseBucket } from '../words/choose.ts';
import { readManifest } from '../words/store.ts';
import { readBody } from './body.ts';
import { messageFor } from './messages.ts';
import { openApiDocument } from './openapi.ts';
import { PROBLEMS, ProblemError, unwrap } from './problems.ts';
import { limitNewGames } from './rate-limit.ts';
import { Guess, type GuessReply, NewGame, NoFields, type Options } from './schemas.ts';

export const routes = new Hono<{ Bindings: Env }>();

routes.post('/api/games', async (c) => {
  const { length, ...settings } = await readBody(c.req, NewGame);
  await limitNewGames(c.env.NEW_GAMES, c.req.raw);

  const words = chooseBucket(unwrap(await readManifest(c.env.WORDS)), length, Math.random);
  if (!words) {
    const advice = PROBLEMS.length_unavailable.detail;
    throw new ProblemError('length_unavailable', `There are no words of length ${length}. ${advice}`);
  }

  // The id is made once, outside the retries, so that they all reach the same game.
  const id = c.env.GAMES.newUniqueId().toString();
  const game = unwrap(await callGame(c.env.GAMES, id, (stub) => stub.create(words, settings)));
  return c.json(game, 201, { Location: `/api/games/${id}` });
});

routes.get('/api/games/:id', async (c) => {
  return c.json(unwrap(await callGame(c.env.GAMES, c.req.param('id'), (stub) => stub.read())));
});

routes.post('/api/games/:id/guesses', async (c) => {
  const { letter } = await readBody(c.req, Guess);
  const { result, game } = unwrap(
    await callGame(c.env.GAMES, c.req.param('id'), (stub) => stub.guess(letter)),
  );
  return c.json({ result, message: messageFor(letter, { result, game }), game } satisfies GuessReply);
});

routes.post('/api/games/:id/resign', async (c) => {
  await readBody(c.req, NoFields);
  return c.json(unwrap(await callGame(c.env.GAMES, c.req.param('id'), (stub) => stub.resign())));
});

routes.get('/api/options', async (c) => {
  const lengths = unwrap(await readManifest(c.env.WORDS)).buckets.map(({ length }) => length);
  return c.json({ lengths, difficulties: [...DIFFICULTIES] } satisfies Options);
});

routes.get('/api/openapi.json', (c) => c.json(openApiDocument()));
