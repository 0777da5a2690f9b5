// The folder in which `hangman serve` keeps its words and games.
import { cpSync, readdirSync, statSync } from 'node:fs';
import { join, parse } from 'node:path';
import { expect, test } from 'vitest';
import { apiOver } from '../support/api.ts';
import { checkoutCopy } from '../support/checkout.ts';
import { freePort } from '../support/ports.ts';
import { HANGMAN, hangman, launch, serve, start } from '../support/processes.ts';
import { ROOT } from '../support/root.ts';
import { scratchFolder, wordFile } from '../support/scratch.ts';
import { FIVE } from '../support/words.ts';

const serveArguments = async (state) => ['serve', '--port', String(await freePort()), '--state', state];

const gamesIn = (state) =>
  readdirSync(join(state, 'v3/do/hangman-GameObject'))
    .filter((file) => /^\w{64}\.sqlite$/.test(file))
    .map((file) => parse(file).name);

// Release 3c88042 wrote the fixture under `wrangler dev`, with a game's life raised to a hundred years.
test('a folder of format 1 opens, and its game finishes on its own words', async () => {
  const state = scratchFolder();
  cpSync(join(ROOT, 'test/fixtures/format-1/state'), state, { recursive: true });
  const [id] = gamesIn(state);
  const { api } = await serve({ words: ['quiz'], state });
  expect(await api.read(id)).toMatchObject({ pattern: '_e__', guesses: ['e'], list: 'english' });
  expect((await api.play(id, 'lha')).at(-1).game.word).toBe('heal');
});

// Release a3ee2e6 wrote this one, in the same way.
test('a folder of format 2 keeps its games, and under `wrangler dev` its lists', async () => {
  const state = scratchFolder();
  cpSync(join(ROOT, 'test/fixtures/format-2/state'), state, { recursive: true });
  const [id] = gamesIn(state);
  const flags = ['--ip', '127.0.0.1', '--inspector-port', '0', '--persist-to', state];
  const { api } = await launch(['npx', 'wrangler', 'dev', ...flags], { cwd: checkoutCopy() });
  expect((await api.play(id, 'їжак')).at(-1).game).toMatchObject({ status: 'won', incorrect: ['ы'] });
  expect(await api.create()).toMatchObject({ list: 'uk', alphabet: expect.stringContaining('ы') });
});

test('servers run side by side, but of those that start together on one folder, one says why it cannot', async () => {
  const state = scratchFolder();
  const commands = [await serveArguments(state), await serveArguments(state)];
  const servers = commands.map((command) =>
    start([...HANGMAN, ...command, '--dictionary', wordFile(['cat'])]),
  );
  const other = await serve({ words: ['horse'] });
  const outcomes = () => servers.map(({ child, stdout }) => child.exitCode ?? stdout.slice(0, 7)).sort();
  await expect.poll(outcomes).toEqual([1, 'Play at']);

  const [running, refused] = servers[0].child.exitCode ? servers.toReversed() : servers;
  const [url, port] = running.stdout.match(/http:\S+:(\d+)/);
  expect((await refused.ended).stderr).toMatch(
    new RegExp(`Kept 1 word.\nThe server on port ${port} is using .* with --state.\n$`),
  );
  const { pattern } = await apiOver((path, init) => fetch(url + path, init)).create();
  expect([pattern, (await other.api.create()).pattern]).toEqual(['___', '_____']);
});

test('after a kill -9, the next server has the port and the folder to itself', async () => {
  const state = scratchFolder();
  const first = await serve({ words: FIVE, state });
  const { id } = await first.api.create();
  first.child.kill('SIGKILL');

  await start([...HANGMAN, 'serve', '--port', String(first.port), '--state', state]).prints('Play at');
  expect(first.survivors()).toEqual([]);
  expect((await first.api.guess(id, 'e')).game.pattern).toBe('_e__');
});

test('a folder that cannot be written gets one clear message', async () => {
  const { code, stderr } = await hangman(await serveArguments(join(wordFile(FIVE), 'state')));
  expect([code, stderr]).toEqual([
    1,
    expect.stringMatching(/^Kept .*\n(Skipped.*\n)*Cannot write to the folder .*\n$/),
  ]);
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
  const { code, stderr } = await hangman([...(await serveArguments(state)), '--dictionary', wordFile('')]);
  expect([code, stderr]).toEqual([1, expect.stringMatching(/^Cannot use .* it is empty\..*\n$/)]);
  expect(snapshot()).toEqual(before);

  const { api } = await serve({ words: ['quiz'], state });
  expect((await api.play(id, 'lha')).at(-1).game.word).toBe('heal');
  expect((await api.resign((await api.create()).id)).word).toBe('quiz');
});
