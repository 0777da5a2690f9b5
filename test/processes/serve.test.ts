// Starting and stopping `hangman serve`.
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { checkoutCopy, wrapWorker } from '../support/checkout.ts';
import { listen } from '../support/ports.ts';
import { launch, onFreePort, run, serve, serveCommand, start } from '../support/processes.ts';
import { LETTERS } from '../support/words.ts';

async function expectPlayable({ api }) {
  expect(await api.servesPage()).toBe(true);
  expect((await api.play((await api.create()).id, LETTERS)).at(-1).game.status).toBe('won');
}

const workerdOf = (server) => server.survivors().find(({ command }) => command.includes('workerd serve'));

test("a Worker gets all that wrangler.toml gives it, and none of a client's own platform headers", async () => {
  const cwd = checkoutCopy();
  wrapWorker(cwd, 'telling.ts');
  const config = join(cwd, 'wrangler.toml');
  const bindings = '[vars]\nSCHOOL = "Elm"\n[[kv_namespaces]]\nbinding = "SCORES"';
  writeFileSync(
    config,
    `compatibility_flags = ["nodejs_compat"]\n${readFileSync(config, 'utf8')}\n${bindings}`,
  );

  const { api } = await launch([process.execPath, 'cli/hangman.js', 'serve'], { cwd });
  const { json } = await api.call('GET', '/api', undefined, {
    'CF-Connecting-IP': '203.0.113.7',
    'CF-Ray': 'x',
  });
  expect(json).toEqual({ bindings: ['Elm', null], headers: ['127.0.0.1', null], fromNode: 'md5/d41d' });
});

// state.test.ts has SIGKILL.
test.each(['SIGTERM', 'SIGHUP'])('%s to the command alone leaves no process behind', async (signal) => {
  const server = await serve();
  expect(workerdOf(server)).toBeDefined();
  server.child.kill(signal);
  expect(await server.ended).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(/Offering the list words\.\n$/),
  });
  await expect.poll(server.survivors).toEqual([]);
});

test('a closed standard output leaves no process behind', async () => {
  const server = start(await onFreePort(serveCommand()));
  server.child.stdout.destroy();
  expect(await server.ended).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(/^.*\nOffering .*\n$/),
  });
  await expect.poll(server.survivors).toEqual([]);
});

test('if workerd dies, the command says so and ends', async () => {
  const server = await serve();
  await server.api.create();
  process.kill(workerdOf(server).pid, 'SIGKILL');
  expect(await server.ended).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/\nThe server stopped unexpectedly\..*\n$/),
  });
  await expect.poll(server.survivors).toEqual([]);
});

test('a busy port gets one clear message', async () => {
  const holder = createServer();
  const port = await listen(holder);
  onTestFinished(() => holder.close());
  expect(await run([...serveCommand(), '--port', String(port)])).toEqual({
    code: 1,
    stdout: '',
    stderr: `Port ${port} is already in use. Please choose another with --port.\n`,
  });
});

// Linux alone gives every address in 127.0.0.0/8 to loopback.
test.runIf(process.platform === 'linux')('--host invites others to the page and the API alone', async () => {
  const host = '127.0.0.2';
  const server = await launch([...serveCommand(), '--host', host], { host });
  await server.prints('Anyone on that network can play.');
  expect(server.stdout).toMatch(/^[█▀▄ ]{30,}$/m);
  await expectPlayable(server);

  const { text: notFound } = await server.api.call('GET', '/nothing');
  for (const path of ['explorer/', 'explorer/api/storage/kv/namespaces', 'mf/scheduled', 'handler/email']) {
    expect(await server.api.call('GET', `/cdn-cgi/${path}`)).toMatchObject({ status: 404, text: notFound });
  }
});
