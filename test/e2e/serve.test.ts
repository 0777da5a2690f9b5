import { cpSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../../cli/platform/project.ts';
import { freePort, hangman, launch, listen, serve } from '../support/processes.ts';
import { scratchFolder, wordFile } from '../support/scratch.ts';
import { FIVE, LETTERS } from '../support/words.ts';

async function expectPlayable({ api }) {
  expect((await api.call('GET', '/')).text).toContain('<title>Hangman</title>');
  expect((await api.play((await api.create()).id, LETTERS)).at(-1).game.status).toBe('won');
}

test('`npm start` serves a whole game, and Ctrl+C leaves no process behind', async () => {
  const server = await launch(['npm', 'start', '--', '--state', scratchFolder()]);
  await expectPlayable(server);
  expect(JSON.stringify(server.survivors())).toContain('workerd');
  expect((await server.killAll('SIGINT')).stderr).toMatch(/^Kept [\d,]+ words.\n$/);
  await expect.poll(server.survivors).toEqual([]);
});

test('a bare `wrangler dev` in a fresh checkout serves a whole game', async () => {
  const cwd = scratchFolder();
  for (const name of [
    'cli',
    'dictionary',
    'web',
    'worker',
    'package.json',
    'tsconfig.json',
    'wrangler.toml',
  ]) {
    cpSync(join(ROOT, name), join(cwd, name), { recursive: true });
  }
  symlinkSync(join(ROOT, 'node_modules'), join(cwd, 'node_modules'));
  const server = await launch(['npx', 'wrangler', 'dev', '--ip', '127.0.0.1', '--inspector-port', '0'], {
    cwd,
  });
  await expectPlayable(server);
  await server.killAll('SIGINT');
});

test('servers run side by side, but not on one state folder', async () => {
  const state = scratchFolder();
  const [one, other] = await Promise.all([serve({ words: ['cat'], state }), serve({ words: ['horse'] })]);
  expect([(await one.api.create()).pattern, (await other.api.create()).pattern]).toEqual(['___', '_____']);

  const { code, stderr } = await hangman(['serve', '--port', String(await freePort()), '--state', state]);
  expect([code, stderr]).toEqual([1, expect.stringContaining(`The server on port ${one.port} is using`)]);
  expect((await one.api.create()).pattern).toBe('___');

  // The command alone, as a process manager would stop it.
  for (const server of [one, other]) {
    server.child.kill('SIGTERM');
    expect((await server.ended).code).toBe(0);
    await expect.poll(server.survivors).toEqual([]);
  }
});

test('a busy port gets one clear message', async () => {
  const holder = createServer();
  const port = await listen(holder);
  onTestFinished(() => holder.close());
  expect(await hangman(['serve', '--port', String(port), '--state', scratchFolder()])).toEqual({
    code: 1,
    stdout: '',
    stderr: `Port ${port} is already in use. Please choose another with --port.\n`,
  });
});

test('a game outlives a refused word file, a new word list and a restart', async () => {
  const state = scratchFolder();
  const first = await serve({ words: FIVE, state });
  const { id } = await first.api.create();
  await first.api.guess(id, 'e');
  await first.killAll('SIGINT');

  const before = snapshotOf(state);
  const refused = await hangman([
    'serve',
    '--port',
    String(first.port),
    '--state',
    state,
    '--dictionary',
    wordFile(''),
  ]);
  expect([refused.code, refused.stderr]).toEqual([
    1,
    expect.stringMatching(/^Cannot use .* it is empty\..*\n$/),
  ]);
  expect(snapshotOf(state)).toEqual(before);

  const { api } = await serve({ words: ['quiz'], state });
  expect((await api.play(id, 'lha')).at(-1).game.word).toBe('heal');
  expect((await api.resign((await api.create()).id)).word).toBe('quiz');
});

function snapshotOf(folder) {
  return readdirSync(folder, { recursive: true }).map((name) => [name, statSync(join(folder, name)).mtimeMs]);
}
