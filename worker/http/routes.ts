import { Hono } from 'hono';
import { PROBLEMS } from '../contract/problems.ts';
import { Guess, NewGame, NoFields, type Options } from '../contract/schemas.ts';
import { DIFFICULTIES } from '../engine/types.ts';
import type { Env } from '../env.ts';
import { callGame } from '../game/call.ts';
import { drawBucket } from '../kv/choose.ts';
import type { BucketRef, Manifest, StoredList } from '../kv/format.ts';
import { readManifest } from '../kv/store.ts';
import { excerpt, readBody } from './body.ts';
import { ProblemError, unwrap } from './errors.ts';
import { limitNewGames } from './rate-limit.ts';

export const routes = new Hono<{ Bindings: Env }>();

routes.post('/api/games', async (c) => {
  const { list: name, length, ...settings } = await readBody(c.req, NewGame);
  await limitNewGames(c.env.NEW_GAMES, c.req.raw);

  const list = listNamed(unwrap(await readManifest(c.env.WORDS)), name);
  const bucket =
    length === undefined
      ? unwrap(await drawBucket(c.env.WORDS, list, settings.avoid, Math.random))
      : bucketOfLength(list, length);
  const source = { list: list.name, alphabet: list.alphabet, bucketHash: bucket.hash };

  // The id is made once, outside the retries, so that they all reach the same game.
  const id = c.env.GAMES.newUniqueId().toString();
  const game = unwrap(
    await callGame(c.env.GAMES, id, (stub) => stub.create(source, bucket.length, settings)),
  );
  return c.json(game, 201, { Location: `/api/games/${id}` });
});

routes.get('/api/games/:id', async (c) => {
  return c.json(unwrap(await callGame(c.env.GAMES, c.req.param('id'), (stub) => stub.read())));
});

routes.post('/api/games/:id/guesses', async (c) => {
  const { letter } = await readBody(c.req, Guess);
  return c.json(unwrap(await callGame(c.env.GAMES, c.req.param('id'), (stub) => stub.guess(letter))));
});

routes.post('/api/games/:id/resign', async (c) => {
  await readBody(c.req, NoFields);
  return c.json(unwrap(await callGame(c.env.GAMES, c.req.param('id'), (stub) => stub.resign())));
});

routes.get('/api/options', async (c) => {
  const { lists } = unwrap(await readManifest(c.env.WORDS));
  const lengthsOf = ({ buckets }: StoredList): number[] => buckets.map(({ length }) => length);
  return c.json({
    lengths: lengthsOf(lists[0]),
    difficulties: [...DIFFICULTIES],
    lists: lists.map((list) => ({
      name: list.name,
      language: list.alphabet.language,
      lengths: lengthsOf(list),
    })),
  } satisfies Options);
});

// Written ahead of time, because building it takes more CPU than a free Worker has. Loaded only when asked for.
routes.get('/api/openapi.json', async (c) => c.json((await import('../contract/openapi.json')).default));

function listNamed({ lists }: Manifest, name = lists[0].name): StoredList {
  const list = lists.find((one) => one.name === name);
  if (list) return list;
  const advice = PROBLEMS.list_unavailable.detail;
  throw new ProblemError('list_unavailable', `There is no list "${excerpt(name)}". ${advice}`);
}

function bucketOfLength({ buckets }: StoredList, length: number): BucketRef {
  const bucket = buckets.find((one) => one.length === length);
  if (bucket) return bucket;
  const advice = PROBLEMS.length_unavailable.detail;
  throw new ProblemError('length_unavailable', `There are no words of length ${length}. ${advice}`);
}
