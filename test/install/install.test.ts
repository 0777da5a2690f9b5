import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { ROOT } from '../../scripts/root.ts';
import { writeDictionary } from '../support/checkout.ts';
import { launch, run } from '../support/processes.ts';
import { scratchFolder } from '../support/scratch.ts';
import { FIVE, LETTERS } from '../support/words.ts';

/** So that the test holds whatever the owner has put in dictionary/. */
function keepOnlyTestWords(project) {
  rmSync(join(project, 'dictionary/lists'), { recursive: true, force: true });
  writeDictionary(project, FIVE);
}

async function tarball() {
  const folder = scratchFolder();
  await run(['npm', 'pack', '--pack-destination', folder]);
  return join(folder, readdirSync(folder)[0]);
}

test.concurrent.each([
  ['the packed tarball', tarball],
  ['a git URL, at the last commit', () => `git+${pathToFileURL(ROOT)}`],
])('installs from %s, and keeps its state outside node_modules', async (_name, source) => {
  const cwd = scratchFolder();
  // Without this, npm would install into any project that it finds further up.
  writeFileSync(join(cwd, 'package.json'), '{}');
  expect(await run(['npm', 'install', '--prefer-offline', await source()], { cwd })).toMatchObject({
    code: 0,
  });
  keepOnlyTestWords(join(cwd, 'node_modules/hangman'));
  const installed = () => readdirSync(join(cwd, 'node_modules'), { recursive: true });
  const before = installed();

  const server = await launch(['npx', '--no', 'hangman', 'serve'], { cwd });
  expect((await server.api.call('GET', '/main.js')).status).toBe(200);
  const game = await run(['npx', '--no', 'hangman', 'play', '--url', server.url], {
    cwd,
    input: LETTERS.join('\n'),
  });
  expect(game.stdout).toContain('Game over');
  await server.killAll('SIGINT');

  expect(existsSync(join(cwd, '.hangman/v3/do'))).toBe(true);
  expect(installed()).toEqual(before);
});

test.concurrent('a fresh clone plays after `npm ci && npx wrangler dev`, which leave it clean', async () => {
  const cwd = scratchFolder();
  await run(['git', 'clone', ROOT, cwd]);
  expect(await run(['npm', 'ci', '--prefer-offline'], { cwd })).toMatchObject({ code: 0 });
  keepOnlyTestWords(cwd);
  const status = async () => (await run(['git', 'status', '--porcelain'], { cwd })).stdout;
  const before = await status();
  expect(before).toMatch(/^(.. "?dictionary\/.*\n)*$/);
  const server = await launch(['npx', 'wrangler', 'dev', '--ip', '127.0.0.1', '--inspector-port', '0'], {
    cwd,
  });
  expect(await server.api.servesPage()).toBe(true);
  expect((await server.api.play((await server.api.create()).id, LETTERS)).at(-1).game.status).toBe('won');
  await server.killAll('SIGINT');
  expect(await status()).toBe(before);
});
