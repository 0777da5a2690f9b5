// What `npm start` gives a player: the test pool serves no assets, and has globals that a Worker lacks.
import { once } from 'node:events';
import { appendFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join, relative } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ROOT } from '../../scripts/root.ts';
import { PROBLEMS } from '../../worker/contract/problems.ts';
import { DIFFICULTIES } from '../../worker/engine/types.ts';
import { SEEDED } from '../engine/arbitraries.ts';
import { checkoutCopy, writeList } from '../support/checkout.ts';
import { GIVE_AWAY } from '../support/honest.ts';
import { matchUp } from '../support/players.ts';
import { launch, run } from '../support/processes.ts';
import { wordFile } from '../support/scratch.ts';
import { FIVE } from '../support/words.ts';
import { LISTS } from './languages.ts';

const cwd = checkoutCopy();
for (const { file, text } of LISTS) writeList(cwd, file, text);
const server = await launch(['npm', '-s', 'start', '--'], { cwd });
const { api, url } = server;
const get = (path) => api.call('GET', path);

const page = join(cwd, '.hangman/staged-worker/page');
const assets = readdirSync(page, { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isFile() && entry.name !== '_headers')
  .map((entry) => relative(page, join(entry.parentPath, entry.name)));

test('it offers the lists of dictionary/, each in its language, and says which', async () => {
  const { lists } = (await get('/api/options')).json;
  expect(lists.map(({ name, language }) => `${name}:${language}`).join(' ')).toBe(
    'english:en animales-es:es el:el fr:fr nomen-de:de ord-sv:sv slova-ru:ru tr:tr uk:uk week-3:en',
  );
  expect(server.stderr).toMatch(/^Offering the lists english, animales-es, .* uk and week-3\./m);
});

test.each(LISTS)(
  '$list is played in its keys, and ends on words with their accents',
  async ({ list, alphabet, words }) => {
    for (const [word, keys] of Object.entries(words)) {
      const { id } = await api.create({ list, length: word.length });
      const { game } = (await api.play(id, new Set(word))).at(-1);
      expect(game).toMatchObject({
        status: 'won',
        alphabet,
        word,
        pattern: keys,
        guesses: [...new Set(keys)],
      });
    }
  },
);

test('`explain` finds the words of a game among those same lists', async () => {
  const { id } = await api.create({ list: 'uk', length: 4 });
  const { stdout } = await run([process.execPath, 'cli/hangman.js', 'explain', `${url}/#${id}`, '--json'], {
    cwd,
  });
  expect(JSON.parse(stdout).remaining).toEqual(['їжак']);
});

test('a check on the default list that no word fits brings the advice to give the word file', async () => {
  const command = [process.execPath, 'cli/hangman.js', 'explain', '--guesses', 'q', '--pattern', 'qqqq'];
  const { code, stderr } = await run(command, { cwd });
  expect([code, stderr]).toEqual([1, expect.stringMatching(/"english" fits .* word file with --dictionary/)]);
});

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

test('large cookies, left by another server on this host, do no harm', async () => {
  expect((await api.raw.create({}, { Cookie: `a=${'b'.repeat(20_000)}` })).status).toBe(201);
});

test('the bot in docs/api.md gets the score of the counting player', async () => {
  const [, input] = readFileSync(join(ROOT, 'docs/api.md'), 'utf8').match(/```js\n(.*?)```/s);
  const command = [process.execPath, '--input-type=module', '-', url, 'normal', wordFile(FIVE)];
  const { meanMisses } = matchUp(FIVE, 'normal', 'counting', 1, 0);
  expect(await run(command, { input })).toMatchObject({
    code: 0,
    stdout: expect.stringContaining(meanMisses.toFixed(2)),
  });
});

test('openapi.json is what `npm run openapi` writes, and a run that fails leaves it alone', async () => {
  const copy = checkoutCopy();
  const path = join(copy, 'worker/contract/openapi.json');
  const generate = () => run(['npm', 'run', '-s', 'openapi'], { cwd: copy });
  const served = (await get('/api/openapi.json')).json;

  writeFileSync(path, '{}');
  await generate();
  expect(JSON.parse(readFileSync(path, 'utf8'))).toEqual(served);

  appendFileSync(join(copy, 'worker/contract/schemas.ts'), 'throw new Error("A slip");');
  expect((await generate()).code).toBe(1);
  expect(JSON.parse(readFileSync(path, 'utf8'))).toEqual(served);
});

/** `host` is only the header's text. Every request goes to the test's own server. */
async function statusOf(method, path, host) {
  const [reply] = await once(request(url, { method, path, headers: { host } }).end(), 'response');
  return reply.resume().statusCode;
}

test.each([
  ['OPTIONS', '*', 'localhost', 400],
  ['GET', 'http://localhost/', 'localhost', 400],
  ['GET', '/', 'a b', 400],
  ['POST', '/api/games', 'localhost:99999', 400],
  ['GET', '/', 'Room_4-PC.local:8787', 200],
  ['GET', '/', '[::1]:8787', 200],
])('%s %s with the Host %j gets %i', async (method, path, host, status) => {
  expect(await statusOf(method, path, host)).toBe(status);
});

test('no Host header makes the server fail', async () => {
  const unit = fc.constantFrom(...'a1.:-_[]/@% é', 'xn--', '999', '::1');
  const property = fc.asyncProperty(fc.string({ unit, minLength: 1, maxLength: 5 }), async (host) => {
    expect([200, 400]).toContain(await statusOf('GET', '/api/options', host));
  });
  await fc.assert(property, { ...SEEDED, numRuns: 150 });
});

test('last, Ctrl+C leaves no process behind, and no fault was logged', async () => {
  expect(server.survivors().filter(({ command }) => command.includes('workerd serve'))).toHaveLength(1);
  expect((await server.killAll('SIGINT')).stderr).toMatch(/\nOffering .*\n$/);
  await expect.poll(server.survivors).toEqual([]);
});
