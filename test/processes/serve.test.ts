// Starting and stopping `hangman serve`.
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { checkoutCopy } from '../support/checkout.ts';
import { freePort, listen } from '../support/ports.ts';
import { HANGMAN, hangman, launch, serve, start } from '../support/processes.ts';
import { scratchFolder } from '../support/scratch.ts';
import { FIVE, LETTERS } from '../support/words.ts';

async function expectPlayable({ api }) {
  expect((await api.call('GET', '/')).text).toContain('<title>Hangman</title>');
  expect((await api.play((await api.create()).id, LETTERS)).at(-1).game.status).toBe('won');
}

const workerdOf = (server) => server.survivors().find(({ command }) => command.includes('workerd serve'));

test("the Worker gets every binding of wrangler.toml, and none of a client's own platform headers", async () => {
  const cwd = checkoutCopy();
  const edit = (name, from, to) =>
    writeFileSync(join(cwd, name), readFileSync(join(cwd, name), 'utf8').replace(from, to));
  edit('wrangler.toml', /$/, '\n[vars]\nSCHOOL = "Elm"\n\n[[kv_namespaces]]\nbinding = "SCORES"\n');
  edit(
    'worker/http/routes.ts',
    /$/,
    `routes.get('/api/seen', async (c) =>
      c.json([c.env.SCHOOL, await c.env.SCORES.get('none'), c.req.header('CF-Connecting-IP'), c.req.header('CF-Ray')]));`,
  );
  const { api } = await launch([process.execPath, 'cli/hangman.js', 'serve'], { cwd });
  const { json } = await api.call('GET', '/api/seen', undefined, {
    'CF-Connecting-IP': '203.0.113.7',
    'CF-Ray': 'x',
  });
  expect(json).toEqual(['Elm', null, '127.0.0.1', null]);
});

// state.test.ts has SIGKILL.
test.each(['SIGTERM', 'SIGHUP'])('%s to the command alone leaves no process behind', async (signal) => {
  const server = await serve({ words: FIVE });
  expect(workerdOf(server)).toBeDefined();
  server.child.kill(signal);
  expect(await server.ended).toMatchObject({ code: 0, stderr: expect.stringMatching(/Kept 5 words\.\n$/) });
  await expect.poll(server.survivors).toEqual([]);
});

test('a closed standard output leaves no process behind', async () => {
  const server = start([...HANGMAN, 'serve', '--port', String(await freePort()), '--state', scratchFolder()]);
  server.child.stdout.destroy();
  expect(await server.ended).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(/^Kept .*\n(Skipped.*\n)*$/),
  });
  await expect.poll(server.survivors).toEqual([]);
});

test('if workerd dies, the command says so and ends', async () => {
  const server = await serve({ words: FIVE });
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
  expect(await hangman(['serve', '--port', String(port), '--state', scratchFolder()])).toEqual({
    code: 1,
    stdout: '',
    stderr: `Port ${port} is already in use. Please choose another with --port.\n`,
  });
});

test('a request is answered though it comes just as workerd would close an idle connection', async () => {
  const { url, api } = await serve({ words: FIVE });
  const { id } = await api.create();

  async function statusesAt(pauseMs, method, path, body) {
    const agent = new Agent({ keepAlive: true, maxSockets: 1 });
    onTestFinished(() => agent.destroy());
    const statuses = [];
    for (const pause of [0, pauseMs]) {
      await sleep(pause);
      const [reply] = await once(request(url + path, { method, agent }).end(body), 'response');
      await once(reply.resume(), 'end');
      statuses.push(reply.statusCode);
    }
    return statuses;
  }
  const pauses = Array.from({ length: 24 }, (_, n) => 4980 + n);
  const statuses = await Promise.all([
    ...pauses.map((pause) => statusesAt(pause, 'GET', '/')),
    ...pauses.map((pause) => statusesAt(pause, 'POST', `/api/games/${id}/guesses`, '{"letter":"e"}')),
  ]);
  expect(new Set(statuses.flat())).toEqual(new Set([200]));
});

// Linux alone gives every address in 127.0.0.0/8 to loopback.
test.runIf(process.platform === 'linux')('--host invites others to the page and the API alone', async () => {
  const host = '127.0.0.2';
  const server = await launch([...HANGMAN, 'serve', '--host', host, '--state', scratchFolder()], { host });
  await server.prints('Anyone on that network can play.');
  expect(server.stdout).toMatch(/^[█▀▄ ]{30,}$/m);
  await expectPlayable(server);

  const { text: notFound } = await server.api.call('GET', '/nothing');
  for (const path of ['explorer/', 'explorer/api/storage/kv/namespaces', 'mf/scheduled', 'handler/email']) {
    expect(await server.api.call('GET', `/cdn-cgi/${path}`)).toMatchObject({ status: 404, text: notFound });
  }
});
