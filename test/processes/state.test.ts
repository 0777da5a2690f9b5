// The folder in which `hangman serve` keeps its words and games.
import { cpSync, readdirSync, statSync } from 'node:fs';
import { join, parse } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../scripts/root.ts';
import { apiOver } from '../support/api.ts';
import { onFreePort, run, serve, serveCommand, start } from '../support/processes.ts';
import { scratchFolder, wordFile } from '../support/scratch.ts';
import { FIVE } from '../support/words.ts';

const gamesIn = (state) =>
  readdirSync(join(state, 'v3/do/hangman-GameObject'))
    .filter((file) => /^\w{64}\.sqlite$/.test(file))
    .map((file) => parse(file).name);

// Releases 3c88042 and a3ee2e6 wrote these, each with a loaded list, and a game's life raised to a hundred years.
test.each([
  ['format-1', 'lha', { list: 'english', word: 'heal', guesses: [...'elha'] }],
  ['format-2', 'їжак', { list: 'uk', word: 'їжак', incorrect: ['ы'] }],
])(
  'a folder of %s finishes its game on its own words, and offers only the new list',
  async (format, letters, game) => {
    const state = scratchFolder();
    cpSync(join(ROOT, 'test/fixtures', format, 'state'), state, { recursive: true });
    const [id] = gamesIn(state);
    const { api } = await serve({ words: ['quiz'], state });
    expect((await api.play(id, letters)).at(-1).game).toMatchObject(game);
    expect((await api.call('GET', '/api/options')).json.lists).toMatchObject([{ name: 'words', size: 1 }]);
  },
);

test('servers run side by side, but of those that start together on one folder, one says why it cannot', async () => {
  const state = scratchFolder();
  const command = serveCommand({ state, files: [wordFile(['cat'])] });
  const servers = [await onFreePort(command), await onFreePort(command)].map((one) => start(one));
  const other = await serve({ words: ['horse'] });
  const outcomes = () => servers.map(({ child, stdout }) => child.exitCode ?? stdout.slice(0, 7)).sort();
  await expect.poll(outcomes).toEqual([1, 'Play at']);

  const [running, refused] = servers[0].child.exitCode ? servers.toReversed() : servers;
  const [url, port] = running.stdout.match(/http:\S+:(\d+)/);
  expect((await refused.ended).stderr).toMatch(
    new RegExp(`^.*\nThe server on port ${port} is using .* with --state.\n$`),
  );
  const { pattern } = await apiOver((path, init) => fetch(url + path, init)).create();
  expect([pattern, (await other.api.create()).pattern]).toEqual(['___', '_____']);
});

test('after a kill -9, the next server has the port and the folder to itself', async () => {
  const state = scratchFolder();
  const first = await serve({ words: FIVE, state });
  const { id } = await first.api.create();
  first.child.kill('SIGKILL');

  await start([...serveCommand({ state }), '--port', String(first.port)]).prints('Play at');
  expect(first.survivors()).toEqual([]);
  expect((await first.api.guess(id, 'e')).game.pattern).toBe('_e__');
});

test('a folder that cannot be written gets one clear message', async () => {
  const { code, stderr } = await run(
    await onFreePort(serveCommand({ state: join(wordFile(FIVE), 'state') })),
  );
  expect([code, stderr]).toEqual([1, expect.stringMatching(/^.*\nCannot write to the folder .*\n$/)]);
});

test('a game outlives a refused word file, a new word list and a restart', async () => {
  const state = scratchFolder();
  const first = await serve({ words: FIVE, state });
  const { id } = await first.api.create();
  await first.api.guess(id, 'e');
  await first.killAll('SIGINT');

  const snapshot = () =>
    readdirSync(state, { recursive: true }).map((name) => [name, statSync(join(state, name)).mtimeMs]);
  const before = snapshot();
  const { code, stderr } = await run(await onFreePort(serveCommand({ state, files: [wordFile('')] })));
  expect([code, stderr]).toEqual([1, expect.stringMatching(/^Cannot use .* it is empty\..*\n$/)]);
  expect(snapshot()).toEqual(before);

  const { api } = await serve({ words: ['quiz'], state });
  expect((await api.play(id, 'lha')).at(-1).game.word).toBe('heal');
  expect((await api.resign((await api.create()).id)).word).toBe('quiz');
});
