import { expect, test } from 'vitest';
import { DIFFICULTIES } from '../../worker/engine/types.ts';
import { serve } from '../support/processes.ts';
import { scratchFolder } from '../support/scratch.ts';
import { LETTERS, madeUpWords } from '../support/words.ts';

test('every acknowledged guess survives the server being killed mid-write', async () => {
  const [words, state] = [madeUpWords(200, 9), scratchFolder()];
  const server = await serve({ words, state });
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

  const { api } = await serve({ words, state });
  for (const { id, letter, result, game } of acknowledged) {
    const now = await api.read(id);
    const placesIn = ({ pattern }) => [...pattern].map((shown) => shown === letter);
    expect([now.incorrect.includes(letter), placesIn(now)]).toEqual([result === 'miss', placesIn(game)]);
  }
  const played = await Promise.all(games.map(({ id }) => api.play(id, LETTERS)));
  for (const replies of played) expect(replies.at(-1).game.status).toBe('won');
});
