// The first edits that an owner makes, as docs/deploying.md describes them.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkoutCopy } from '../support/checkout.ts';
import { launch, run } from '../support/processes.ts';
import { field, openGame } from './support.ts';

const cwd = checkoutCopy();

function edit(path, pattern, replacement) {
  const text = readFileSync(join(cwd, path), 'utf8');
  expect(text).toMatch(pattern);
  writeFileSync(join(cwd, path), text.replace(pattern, replacement));
}

edit('worker/engine/types.ts', /(?<=DEFAULT_DIFFICULTY.*= )'\w+'/, "'hard'");
edit('worker/http/routes.ts', /maxMisses = \w+/, 'maxMisses = 6');
edit('web/index.html', /(?<=<title>).*(?=<\/title>)/, 'Snowman');
writeFileSync(join(cwd, 'web/public/about.html'), '<h1>About us</h1>');
const { api, url } = await launch(['npm', '-s', 'start', '--'], { cwd });

test("the API has the owner's defaults", async () => {
  expect(await api.create()).toMatchObject({ difficulty: 'hard', maxMisses: 6 });
});

test('the page has the default difficulty, and no limit where its field says None', async () => {
  const page = await openGame('/', { baseURL: url });
  const shown = await page.locator('#game-difficulty, #miss-count').allTextContents();
  const chosen = [await field(page, 'Difficulty').inputValue(), await field(page, 'Miss limit').inputValue()];
  expect([...shown, ...chosen]).toEqual(['Hard', '0 misses', 'hard', '']);
});

test('the console has the default difficulty, and no limit, as its help says', async () => {
  const play = async (...flags) =>
    (await run([process.execPath, 'cli/hangman.js', 'play', ...flags], { cwd, input: '' })).stdout;
  const [, id] = (await play('--url', url)).match(/#(\w+)\n$/);
  expect(await api.read(id)).toMatchObject({ difficulty: 'hard', maxMisses: null });
  expect(await play('--help')).toMatch(/\(default:\s+hard\)/);
});

test("the renamed page is served, and so is the owner's own", async () => {
  const about = await api.call('GET', '/about');
  expect([await api.servesPage(), about.status, about.text]).toEqual([true, 200, '<h1>About us</h1>']);
});
