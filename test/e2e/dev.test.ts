import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../scripts/root.ts';
import { checkoutCopy, writeList } from '../support/checkout.ts';
import { launch } from '../support/processes.ts';
import { scratchFolder } from '../support/scratch.ts';

test('`npm run dev` opens an earlier state folder, follows dictionary/, and outlasts a bad file', async () => {
  // Release a3ee2e6 wrote this folder, with its list `uk`, and a game whose life was raised to a hundred years.
  const state = scratchFolder();
  cpSync(join(ROOT, 'test/fixtures/format-2/state'), state, { recursive: true });
  const { name: oldGame } = parse(readdirSync(join(state, 'v3/do/hangman-GameObject'))[0]);

  const cwd = checkoutCopy();
  const removed = writeList(cwd, 'week-3.txt', 'quiz');
  const flags = ['--ip', '127.0.0.1', '--inspector-port', '0', '--persist-to', state];
  const server = await launch(['npm', 'run', 'dev', '--', ...flags], { cwd });
  const { api } = server;
  const offered = async () => (await api.call('GET', '/api/options')).json.lists.map(({ name }) => name);
  const expectOffered = (...names) =>
    expect.poll(() => offered().catch(String), { interval: 200 }).toEqual(names);

  expect(await api.servesPage()).toBe(true);
  await expectOffered('uk', 'english', 'week-3');
  expect((await api.play(oldGame, 'їжак')).at(-1).game).toMatchObject({ status: 'won', incorrect: ['ы'] });
  const { id } = await api.create({ list: 'week-3' });

  writeList(cwd, 'week-3.txt', 'jazz');
  const nextWord = async () => (await api.resign((await api.create({ list: 'week-3' })).id)).word;
  await expect.poll(() => nextWord().catch(String), { interval: 500 }).toBe('jazz');

  const bad = writeList(cwd, 'week-4.txt', '');
  await expect.poll(() => server.stdout + server.stderr).toMatch(/week-4.txt: it is empty.*last good build/s);
  await expectOffered('uk', 'english', 'week-3');

  rmSync(bad);
  rmSync(removed);
  await expectOffered('uk', 'english');
  await expect.poll(() => api.resign(id).catch(String)).toMatchObject({ word: 'quiz' });
  await server.killAll('SIGINT');
});

test('`wrangler dev` traces a fault in a route to its line, and tells the caller nothing', async () => {
  const cwd = checkoutCopy();
  const path = join(cwd, 'worker/http/routes.ts');
  const lines = readFileSync(path, 'utf8').split('\n');
  lines.push("routes.get('/api/slip/:id', (c) => c.missing[c.req.param('id')]);");
  writeFileSync(path, lines.join('\n'));
  const server = await launch(['npm', 'run', 'dev', '--', '--ip', '127.0.0.1', '--inspector-port', '0'], {
    cwd,
  });
  const log = () => server.stdout + server.stderr;

  const { status, text } = await server.api.call('GET', `/api/slip/${'0a'.repeat(32)}`);
  expect([status, /TypeError|routes/.test(text)]).toEqual([503, false]);
  await expect.poll(log).toContain(`routes.ts:${lines.length}:`);
  expect(log()).toContain("TypeError: Cannot read properties of undefined (reading '[id]')");
  await server.killAll('SIGINT');
});
