// The real wrangler, against a mock of Cloudflare's API.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../cli/platform/project.ts';
import { buildEntries } from '../../dictionary/entries.ts';
import { makeList } from '../../dictionary/list.ts';
import { checkoutCopy } from '../support/checkout.ts';
import { HANGMAN, hangman, run, start } from '../support/processes.ts';
import { scratchFolder, wordFile } from '../support/scratch.ts';
import { FIVE } from '../support/words.ts';
import { mockAccount } from './cloudflare-mock.ts';

const WORDS = [...FIVE, 'cat'];
const PLAY_AT = 'Play at https://hangman.school.workers.dev';

function deploy(account, { words = WORDS, flags = [], env } = {}) {
  return hangman(['deploy', '--dictionary', wordFile(words), ...flags], { env: { ...account.env, ...env } });
}

async function valuesFor(words) {
  const { buckets, manifest } = await buildEntries([makeList('words', 'en', words)]);
  return byKey([...buckets, manifest]);
}

/** An account whose game is live, on a namespace with a title of its owner's choosing. */
function liveAccount(values, settings) {
  return mockAccount({
    workers: { hangman: { bindings: [{ type: 'kv_namespace', name: 'WORDS', namespace_id: 'mine' }] } },
    namespaces: { decoy: { title: 'hangman-words', values: {} }, mine: { title: 'renamed', values } },
    ...settings,
  });
}

function namespaceOf({ workers, namespaces }, name = 'hangman') {
  return namespaces[workers[name].bindings.find((one) => one.name === 'WORDS').namespace_id];
}

const byKey = (entries) => Object.fromEntries(entries.map(({ key, value }) => [key, value]));
const format1Values = () =>
  byKey(JSON.parse(readFileSync(join(ROOT, 'test/fixtures/format-1/kv.json'), 'utf8')));

test('a new account is told to make a subdomain; the retry works, and so does one after a deletion', async () => {
  const account = await mockAccount({ subdomain: undefined });
  const refused = await deploy(account);
  expect([refused.code, refused.stderr]).toEqual([
    1,
    expect.stringMatching(/Could not deploy .*"Workers & Pages"/),
  ]);

  account.subdomain = 'school';
  const values = await valuesFor(WORDS);
  const { code, stdout } = await deploy(account);
  expect([code, stdout]).toEqual([0, expect.stringContaining(PLAY_AT)]);
  expect(stdout).toContain('Will add the list words (6 words).');
  expect(namespaceOf(account)).toEqual({ title: 'hangman-words', values });
  expect(account.writes.splice(0)).toEqual(Object.keys(values));

  delete account.workers.hangman;
  expect((await deploy(account)).stdout).toContain(PLAY_AT);
  expect(Object.values(account.namespaces)).toEqual([namespaceOf(account)]);
  expect(account.writes).toEqual(['v2:manifest']);
});

test('an upgrade needs a full deploy, which keeps the namespace and all that is in it', async () => {
  const account = await liveAccount(format1Values());
  const refused = await deploy(account, { flags: ['--words-only'] });
  expect([refused.code, account.writes]).toEqual([1, []]);
  expect(refused.stderr).toMatch(/not had a full deploy .* deploy first, without --words-only/);

  const { stdout } = await deploy(account);
  expect(stdout).toMatch(
    /Will add the list words.*Will remove the list english.*deploy the Worker.*Play at/s,
  );
  expect(namespaceOf(account)).toEqual({
    title: 'renamed',
    values: { ...format1Values(), ...(await valuesFor(WORDS)) },
  });
});

test('--words-only writes the missing buckets and the manifest, and leaves the Worker alone', async () => {
  const account = await liveAccount(await valuesFor(FIVE), { refuses: /^(PUT|POST) .*\/workers\// });
  const { code, stdout } = await deploy(account, { flags: ['--words-only'] });
  expect([code, stdout]).toEqual([
    0,
    expect.stringContaining('change the list words (from 5 words to 6 words)'),
  ]);
  expect(account.writes).toEqual([expect.stringMatching(/^v1:bucket:3:/), 'v2:manifest']);
  expect(namespaceOf(account).values).toEqual(await valuesFor(WORDS));
});

test('--words-only with no Worker says to deploy first, and creates nothing', async () => {
  const account = await mockAccount();
  const { code, stderr } = await deploy(account, { flags: ['--words-only'] });
  expect([code, account.namespaces]).toEqual([1, {}]);
  expect(stderr).toMatch(/\nThere is no live game\. Please deploy first/);
});

test('a bucket that a bulk write loses is written again, before the manifest', async () => {
  const [three, four, manifest] = Object.keys(await valuesFor(WORDS));
  const account = await liveAccount(await valuesFor(['horse']), { loses: () => account.writes.length === 0 });
  expect((await deploy(account, { flags: ['--words-only'] })).code).toBe(0);
  expect(account.writes).toEqual([three, four, three, manifest]);
});

test.each([
  ['look at the live game', { refuses: /\/settings/ }, /Refused by the test.*wrangler login/s],
  ['deploy the Worker', { refuses: /assets-upload/ }, /Refused by the test.*deploy again/s],
  ['load the buckets', { loses: (key) => key.includes(':3:') }, /still lacks 1 bucket.*deploy again/],
  ['load the manifest', { refuses: /^PUT .*\/values\// }, /Refused by the test.*deploy again/s],
])('when it cannot %s, it says so, and the live lists stay', async (step, fault, advice) => {
  const before = await valuesFor(['horse']);
  const account = await liveAccount({ ...before }, fault);
  const { code, stdout, stderr } = await deploy(account);
  expect([code, stderr]).toEqual([1, expect.stringContaining(`Could not ${step}.`)]);
  expect(stderr).toMatch(advice);
  expect(stdout).not.toContain('Play at');
  expect(namespaceOf(account).values).toMatchObject(before);
});

// The flags of `script`, which gives wrangler a terminal, are Linux's.
test.runIf(process.platform === 'linux')("a no to wrangler's question changes nothing", async () => {
  const account = await liveAccount(await valuesFor(['horse']), { lastDeployedFrom: 'api' });
  const { hangman: worker } = account.workers;
  const line = [...HANGMAN, 'deploy'].map((word) => `'${word}'`).join(' ');
  const terminal = start(['script', '-qec', line, '/dev/null'], { env: { ...account.env, CI: 'false' } });
  await terminal.prints('Would you like to continue?');
  terminal.child.stdin.write('n');

  const { code, stdout } = await terminal.ended;
  expect([code, account.writes]).toEqual([1, []]);
  expect(stdout).toMatch(/Stopped, as you asked\. The live game and its words are as they were\.\s*$/);
  expect(account.workers.hangman).toBe(worker);
});

test('Workers Builds may rename the Worker, and make an empty one first', async () => {
  const account = await mockAccount({ workers: { quiz: { bindings: [] } } });
  const { stdout } = await deploy(account, { env: { WRANGLER_CI_OVERRIDE_NAME: 'quiz' } });
  expect(stdout).toContain('Play at https://quiz.school.workers.dev');
  expect(namespaceOf(account, 'quiz')).toEqual({ title: 'quiz-words', values: await valuesFor(WORDS) });
});

test.each([
  ['-- --dry-run', 0, 'Dry run: nothing was published'],
  ['--dry-run', 0, 'Dry run: nothing was published'],
  ['--words-only', 1, 'There is no live game'],
  ['--dictionary=words.txt', 1, 'npm kept --dictionary for itself'],
  ['--dictionary words.txt', 1, 'npm kept --dictionary for itself'],
])('npm run deploy %s publishes nothing', async (flags, exitCode, message) => {
  const { env, workers, namespaces } = await mockAccount();
  const { code, stdout, stderr } = await run(['npm', 'run', 'deploy', ...flags.split(' ')], { env });
  expect([code, stdout + stderr]).toEqual([exitCode, expect.stringContaining(message)]);
  expect([workers, namespaces]).toEqual([{}, {}]);
});

test('a bare `wrangler deploy` warns, and names the right command', async () => {
  const { env } = await mockAccount();
  const { stdout } = await run(['npx', 'wrangler', 'deploy'], { env, cwd: checkoutCopy() });
  expect(stdout).toMatch(/Warning: .* loads no words.* "npm run deploy"/);
});

test('HANGMAN_WRANGLER names another wrangler, which a bad word file never reaches', async () => {
  const env = { HANGMAN_WRANGLER: join(scratchFolder(), 'wrangler.js') };
  writeFileSync(env.HANGMAN_WRANGLER, 'console.log("The other wrangler ran.")');
  const account = await mockAccount();
  expect((await deploy(account, { env, flags: ['--dry-run'] })).stdout).toContain('The other wrangler ran.');

  const { code, stdout, stderr } = await deploy(account, { env, flags: ['--dry-run'], words: '' });
  expect([code, stdout]).toEqual([1, '==> build the words and the page\n']);
  expect(stderr).toMatch(/^Could not build .* empty.* Nothing was published\.\n$/);
});
