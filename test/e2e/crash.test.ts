import { expect, test } from 'vitest';
import { DIFFICULTIES } from '../../worker/engine/types.ts';
import { serve } from '../support/processes.ts';
import { scratchFolder } from '../support/scratch.ts';
import { LETTERS } from '../support/words.ts';

test('every acknowledged guess survives the server being killed mid-write', async () => {
  const state = scratchFolder();
  const server = await serve({ state });
  const games = await Promise.all(
    [...DIFFICULTIES, ...DIFFICULTIES, ...DIFFICULTIES].map((difficulty) =>
      server.api.create({ length: 9, difficulty }),
    ),
  );

  // The kill comes straight after one reply, while the other games' guesses are on their way.
  const acknowledged = [];
  const players = await Promise.allSettled(
    games.map(async ({ id }) => {
      for (const letter of LETTERS) {
        if (acknowledged.push({ id, letter, ...(await server.api.guess(id, letter)) }) === 40)
          server.killAll('SIGKILL');
      }
    }),
  );
  expect(acknowledged.length).toBeGreaterThanOrEqual(40);
  expect(players.filter(({ reason }) => reason instanceof TypeError).length).toBeGreaterThan(1);
  await server.ended;

  const { api } = await serve({ state });
  for (const { id, letter, result, game } of acknowledged) {
    const now = await api.read(id);
    const placesIn = ({ pattern }) => [...pattern].map((shown) => shown === letter);
    expect([now.incorrect.includes(letter), placesIn(now)]).toEqual([result === 'miss', placesIn(game)]);
  }
  for (const { id } of games) expect((await api.play(id, LETTERS)).at(-1).game.status).toBe('won');
});
