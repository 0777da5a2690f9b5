// What the real server gives a player: the test pool serves no assets, and has globals that a Worker lacks.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PROBLEMS } from '../../worker/contract/problems.ts';
import { DIFFICULTIES } from '../../worker/engine/types.ts';
import { GIVE_AWAY } from '../support/honest.ts';
import { matchUp } from '../support/players.ts';
import { run, serve } from '../support/processes.ts';
import { ROOT } from '../support/root.ts';
import { scratchFolder, wordFile } from '../support/scratch.ts';
import { FIVE, madeUpWords } from '../support/words.ts';

const state = scratchFolder();
const WORDS = [...FIVE, ...madeUpWords(40, 4)];
const { api, url } = await serve({ words: WORDS, state });
const assets = readdirSync(join(state, 'staged-worker/page')).filter((name) => name !== '_headers');
const get = (path) => api.call('GET', path);

test('the page is served under a strict policy', async () => {
  const replies = await Promise.all(assets.map((name) => get(`/${name}`)));
  expect(assets).toEqual(expect.arrayContaining(['index.html', 'main.js', 'style.css']));
  expect(replies.map(({ status }) => status)).toEqual(assets.map(() => 200));

  const policy = (await get('/')).headers.get('Content-Security-Policy');
  expect(policy).toMatch(/^default-src 'none'(; [a-z-]+ '(self|none)')+$/);
});

test('nothing that is served gives the game away', async () => {
  const replies = await Promise.all([
    ...['', ...assets, 'api/options', 'api/openapi.json', 'api/games', 'api/games/x'].map((path) =>
      get(`/${path}`),
    ),
    ...['{', '{"a":1}', '{"length":9}', '{"difficulty":1}', ' '.repeat(5000)].map((body) =>
      api.raw.create(body),
    ),
  ]);
  for (const difficulty of DIFFICULTIES) {
    const { id } = await api.create({ difficulty });
    for (const letter of 'ee7q') replies.push(await api.raw.guess(id, letter));
    replies.push(await api.raw.resign(id), await api.raw.guess(id, 'x'), await api.raw.read(id));
  }

  for (const { headers, text } of replies) expect(`${[...headers]} ${text}`).not.toMatch(GIVE_AWAY);
  // Those errors that cannot be provoked from outside.
  expect(JSON.stringify(PROBLEMS)).not.toMatch(GIVE_AWAY);
});

test.each([
  '/main.js.map',
  '/style.css.map',
  '/main.ts',
  '/_headers',
  '/wrangler.json',
  '/cdn-cgi/explorer/api/storage/kv/namespaces',
])('%s is not served', async (path) => {
  expect((await get(path)).status).toBe(404);
});

test('a body over the limit is refused through the gateway, and the next request is served', async () => {
  for (const size of [5000, 20_000, 200_000]) {
    const body = new Blob([' '.repeat(size)]).stream();
    const response = await fetch(`${url}/api/games`, { method: 'POST', body, duplex: 'half' });
    expect([response.status, (await response.json()).code]).toEqual([413, 'body_too_large']);
    expect((await api.raw.create({})).status).toBe(201);
  }
});

test('large cookies, left by another server on this host, do no harm', async () => {
  expect((await api.raw.create({}, { Cookie: `a=${'b'.repeat(20_000)}` })).status).toBe(201);
});

test('the bot in docs/api.md gets the score of the counting player', async () => {
  const [, input] = readFileSync(join(ROOT, 'docs/api.md'), 'utf8').match(/```js\n(.*?)```/s);
  const command = [process.execPath, '--input-type=module', '-', url, 'normal', wordFile(WORDS)];
  const { meanMisses } = matchUp(WORDS, 'normal', 'counting', 1, 0);
  expect(await run(command, { input })).toMatchObject({
    code: 0,
    stdout: expect.stringContaining(meanMisses.toFixed(2)),
  });
});

test('openapi.json is what `npm run openapi` writes', async () => {
  const { stdout } = await run([process.execPath, '--import', 'tsx', 'worker/contract/openapi.ts']);
  expect((await get('/api/openapi.json')).json).toEqual(JSON.parse(stdout));
});
