// A computer that runs out of something.
import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { Server } from 'node:net';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { lockState } from '../../cli/runtime/lock.ts';
import { freePort } from '../support/ports.ts';
import { launch, serve, serveCommand, start, withOpenFiles } from '../support/processes.ts';
import { scratchFolder } from '../support/scratch.ts';
import { FIVE } from '../support/words.ts';

const afterReport = (stderr) => stderr.replace(/^.*\n(Offering .*\n)?/, '');

test('too many players for the open files get one message, and no acknowledged guess is lost', async () => {
  const state = scratchFolder();
  const server = await launch(withOpenFiles(256, serveCommand({ state })));
  const play = async () => (await server.api.guess((await server.api.create()).id, 'e')).game;
  const players = await Promise.allSettled(Array.from({ length: 40 }, play));
  while (players.length < 120) players.push(...(await Promise.allSettled([play()])));
  const acknowledged = players.flatMap(({ value }) => value ?? []);
  expect(acknowledged.length).toSatisfy((count) => count >= 20 && count < 120);

  const { stderr } = await server.killAll('SIGINT');
  expect(afterReport(stderr)).toMatch(
    /^The server has reached its limit of 256 open files.* "ulimit -n .*\n$/,
  );
  const { api } = await serve({ words: FIVE, state });
  for (const game of acknowledged) expect(await api.read(game.id)).toEqual(game);
});

test('games that are deleted under a running server are not taken for a shortage', async () => {
  const state = scratchFolder();
  const server = await serve({ words: FIVE, state });
  await server.api.create();
  rmSync(join(state, 'v3/do'), { recursive: true });
  for (const times of [1, 2]) {
    expect((await server.api.raw.create()).status).toBeGreaterThanOrEqual(500);
    await expect.poll(() => server.stderr.split('has been deleted').length).toBeGreaterThan(times);
  }
  expect((await server.killAll('SIGINT')).stderr).not.toMatch(/open files|games are kept/);
});

// A private mount gives a small disk, which needs Linux's user namespaces. They fill at different steps.
test.runIf(spawnSync('unshare', ['-rm', 'true']).status === 0).each(['4k', '160k', '500k'])(
  'a disk of %s gets one message',
  async (size) => {
    const state = scratchFolder();
    const mount = [
      'unshare',
      '-rm',
      'sh',
      '-c',
      `mount -t tmpfs -o size=${size} tmpfs "$0" && exec "$@"`,
      state,
    ];
    const port = await freePort();
    const server = start([...mount, ...serveCommand({ state }), '--port', String(port)]);
    // If there is room to start, games fill the rest.
    const play = () => fetch(`http://127.0.0.1:${port}/api/games`, { method: 'POST' }).catch(() => {});
    await expect.poll(() => play().then(() => server.stderr)).toContain('is full');
    const hasStarted = server.stdout !== '';
    const { code, stderr } = await (hasStarted ? server.killAll('SIGINT') : server.ended);
    expect([code, afterReport(stderr)]).toEqual([
      hasStarted ? 0 : 1,
      expect.stringMatching(`^The disk that holds ${state} is full.*\\n$`),
    ]);
  },
);

test.runIf(process.platform === 'linux')('a lock that fails for another reason says which', async () => {
  vi.spyOn(Server.prototype, 'listen').mockImplementationOnce(function () {
    process.nextTick(() => this.emit('error', Object.assign(new Error('listen EPERM'), { code: 'EPERM' })));
    return this;
  });
  await expect(lockState(scratchFolder(), 1)).rejects.toThrow(/^Cannot lock the folder .*: listen EPERM$/);
});
