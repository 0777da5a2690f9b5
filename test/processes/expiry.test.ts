// A state folder whose games have expired. These fail if an upgrade of workerd changes its files.
import { cpSync, readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { removeExpiredGames } from '../../cli/runtime/state.ts';
import { checkoutCopy, wrapWorker } from '../support/checkout.ts';
import { launch, onFreePort, serveCommand, start, withOpenFiles } from '../support/processes.ts';
import { scratchFolder } from '../support/scratch.ts';

const DAY_S = 86_400;
const folderIn = (state) => join(state, 'v3/do/hangman-GameObject');
const filesOf = (state, id) => readdirSync(folderIn(state)).filter((name) => name.startsWith(id));

function setAge(state, names, days) {
  const time = Date.now() / 1000 - days * DAY_S;
  for (const name of names) utimesSync(join(folderIn(state), name), time, time);
}

function hastyServer(state) {
  const cwd = checkoutCopy();
  wrapWorker(cwd, 'hasty.ts');
  return launch([process.execPath, 'cli/hangman.js', 'serve', '--state', state], { cwd });
}

test('after a long absence it starts, within few open files, and only living games are left', async () => {
  const state = scratchFolder();
  const first = await hastyServer(state);
  const living = await first.api.create();
  const emptied = await first.api.create({ maxMisses: 1 });
  await expect.poll(() => filesOf(state, emptied.id)).toHaveLength(1);
  const expiring = await Promise.all(Array.from({ length: 100 }, () => first.api.create({ maxMisses: 4 })));
  await first.killAll('SIGINT');
  for (const name of readdirSync(folderIn(state)))
    expect(name).toMatch(/^([0-9a-f]{64}|metadata)\.sqlite(-wal|-shm)?$/);

  // Their alarms are overdue, but all but one were written to lately: to fire them would take 300 open files.
  await sleep(1500);
  const [old, recent] = expiring;
  setAge(state, filesOf(state, old.id), 7.01);
  setAge(state, filesOf(state, living.id), 6.99);
  const { api, stderr } = await launch(withOpenFiles(200, serveCommand({ state })));

  expect([filesOf(state, old.id), filesOf(state, emptied.id)]).toEqual([[], []]);
  expect(filesOf(state, recent.id)).not.toEqual([]);
  expect(await api.read(living.id)).toEqual(living);
  expect(stderr).not.toContain('open files');
});

/** Games that have been killed at any point of their removal, beside one whose log alone is fresh. */
function agedFolder(count) {
  const state = scratchFolder();
  cpSync(new URL('../fixtures/format-2/state', import.meta.url), state, { recursive: true });
  const [living] = filesOf(state, '');
  const endings = ['', '-shm', '-wal'];
  for (let n = 0; n < count; n++) {
    for (const ending of endings.slice(n % 3)) {
      writeFileSync(
        join(folderIn(state), `${String(n).padStart(64, '0')}.sqlite${ending}`),
        'x'.repeat(5000),
      );
    }
  }
  setAge(state, filesOf(state, ''), 30);
  writeFileSync(join(folderIn(state), `${living}-wal`), '');
  return { state, kept: [living, `${living}-wal`] };
}

test("a game's newest file counts, and a removal that was cut short is finished", async () => {
  const { state, kept } = agedFolder(6);
  await removeExpiredGames(state);
  expect(filesOf(state, '')).toEqual(kept);
});

test('Ctrl+C works while it clears thousands of games', async () => {
  const { state, kept } = agedFolder(3200);
  const before = filesOf(state, '').length;
  const server = start(await onFreePort(serveCommand({ state })));
  await expect.poll(() => filesOf(state, '').length, { interval: 10 }).toBeLessThan(before);
  expect(await server.killAll('SIGINT')).toMatchObject({ code: 0 });
  expect([server.survivors(), filesOf(state, '')]).toEqual([[], expect.arrayContaining(kept)]);
});
