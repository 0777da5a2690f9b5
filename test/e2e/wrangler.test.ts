import { expect, test } from 'vitest';
import { checkoutCopy, writeDictionary } from '../support/checkout.ts';
import { launch } from '../support/processes.ts';
import { scratchFolder } from '../support/scratch.ts';
import { FIVE, LETTERS } from '../support/words.ts';

const wordOfNewGame = async (api) => (await api.resign((await api.create()).id)).word;

test('`npm start` serves a whole game, and Ctrl+C leaves no process behind', async () => {
  const server = await launch(['npm', '-s', 'start', '--', '--state', scratchFolder()]);
  const { api } = server;
  expect((await api.call('GET', '/')).text).toContain('<title>Hangman</title>');
  expect((await api.play((await api.create()).id, LETTERS)).at(-1).game.status).toBe('won');
  expect(server.survivors().filter(({ command }) => command.includes('workerd serve'))).toHaveLength(1);
  // npm may print warnings of its own first.
  expect((await server.killAll('SIGINT')).stderr).toMatch(/^Kept [\d,]+ words.*\n(Skipped.*\n)*(?!.)/m);
  await expect.poll(server.survivors).toEqual([]);
});

test('`wrangler dev` plays from any state folder, and follows the word file while games keep theirs', async () => {
  const cwd = checkoutCopy();
  writeDictionary(cwd, FIVE);
  const flags = ['--ip', '127.0.0.1', '--inspector-port', '0', '--persist-to', scratchFolder()];
  const { api, killAll } = await launch(['npx', 'wrangler', 'dev', ...flags], { cwd });
  expect((await api.call('GET', '/')).text).toContain('<title>Hangman</title>');
  const { id } = await api.create();
  await api.guess(id, 'e');

  // With no gateway to give it a length, this reaches the Worker in chunks.
  for (const size of [5000, 200_000]) {
    const reply = await api.raw.create(new Blob([' '.repeat(size)]).stream());
    expect([reply.status, reply.json.code, (await api.raw.create()).status]).toEqual([
      413,
      'body_too_large',
      201,
    ]);
  }

  writeDictionary(cwd, ['quiz']);
  await expect.poll(() => wordOfNewGame(api).catch(String), { interval: 300 }).toBe('quiz');
  expect((await api.play(id, 'lha')).at(-1).game.word).toBe('heal');
  await killAll('SIGINT');
});
