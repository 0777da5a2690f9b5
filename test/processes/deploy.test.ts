// The real wrangler, against a mock of Cloudflare's API.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { makeList } from '../../dictionary/word-list.ts';
import { liveAccount, mockAccount, namespaceOf } from '../support/cloudflare-mock.ts';
import { hangmanInProcess } from '../support/in-process.ts';
import { HANGMAN, hangman, run, start } from '../support/processes.ts';
import { ROOT } from '../support/root.ts';
import { scratchFolder, wordFile } from '../support/scratch.ts';
import { FIVE, kvEntriesFor } from '../support/words.ts';

const WORDS = [...FIVE, 'cat'];
const PLAY_AT = 'Play at https://hangman.school.workers.dev';

function deploy(account, { words = WORDS, flags = [], env } = {}) {
  return hangman(['deploy', '--dictionary', wordFile(words), ...flags], { env: { ...account.env, ...env } });
}

/** This never gives wrangler the terminal, so it needs no process of its own. */
function deployWords(account, flags = ['--words-only']) {
  for (const [name, value] of Object.entries(account.env)) vi.stubEnv(name, value);
  return hangmanInProcess(['deploy', '--dictionary', wordFile(WORDS), ...flags]).finally(vi.unstubAllEnvs);
}

async function valuesFor(words) {
  const { buckets, manifest } = await kvEntriesFor([makeList('words', 'en', words)]);
  return byKey([...buckets, manifest]);
}

const byKey = (entries) => Object.fromEntries(entries.map(({ key, value }) => [key, value]));
const format1Values = () =>
  byKey(JSON.parse(readFileSync(join(ROOT, 'test/fixtures/format-1/kv.json'), 'utf8')));

test('a new account is told to make a subdomain, and the retry takes up the namespace that was left', async () => {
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
  expect(Object.values(account.namespaces)).toEqual([{ title: 'hangman-words', values }]);
  expect([namespaceOf(account).values, account.writes]).toEqual([values, Object.keys(values)]);
});

test('an upgrade from 0.1 needs a full deploy, which keeps its namespace whole, and so does a rollback', async () => {
  const account = await liveAccount(format1Values());
  const old = account.workers.hangman;
  async function expectRefusal() {
    account.writes = [];
    const { code, stderr } = await deployWords(account);
    expect([code, account.writes]).toEqual([1, []]);
    expect(stderr).toMatch(/not had a full deploy .* rolled back.* deploy first, without --words-only/);
  }
  await expectRefusal();

  const { stdout } = await deploy(account);
  expect(stdout).toMatch(
    /Will add the list words.*Will remove the list english.*deploy the Worker.*Play at/s,
  );
  expect(namespaceOf(account)).toEqual({
    title: 'renamed',
    values: { ...format1Values(), ...(await valuesFor(WORDS)) },
  });
  expect((await deployWords(account)).code).toBe(0);

  // As `wrangler rollback` leaves it: the last upload is still the new Worker.
  Object.assign(account.workers.hangman, { versions: { old }, serving: 'old' });
  await expectRefusal();
});

test('--words-only writes each missing bucket once, waits for a slow KV, and leaves the Worker alone', async () => {
  const account = await liveAccount(await valuesFor(FIVE), { refuses: /^(PUT|POST) .*\/workers\//, lag: 1 });
  const { code, stdout } = await deployWords(account);
  expect([code, stdout]).toEqual([
    0,
    expect.stringContaining('change the list words (from 5 words to 6 words)'),
  ]);
  expect(stdout).toContain('Writing 1 bucket, and waiting up to 90 s for KV to list them.');
  expect([account.writes, account.lag]).toEqual([
    [expect.stringMatching(/^v1:bucket:3:/), 'v2:manifest'],
    -1,
  ]);
  expect(namespaceOf(account).values).toEqual(await valuesFor(WORDS));
});

test('--words-only with no Worker says to deploy first, and creates nothing', async () => {
  const account = await mockAccount();
  // As npm passes on a flag that it has taken for itself.
  account.env.npm_config_words_only = 'true';
  const { code, stderr } = await deployWords(account, []);
  expect([code, account.namespaces]).toEqual([1, {}]);
  expect(stderr).toMatch(/\nThere is no live game\. Please deploy first/);
});

test.each([
  ['look at the live game', { refuses: /\/settings/ }, /Refused by the test.*wrangler login/s],
  ['deploy the Worker', { refuses: /assets-upload/ }, /Refused by the test.*deploy again/s],
  ['load the buckets', { refuses: /\/bulk/ }, /Refused by the test.*deploy again/s],
  ['load the manifest', { refuses: /^PUT .*\/values\// }, /Refused by the test.*deploy again/s],
])('when it cannot %s, it says so, and the live lists stay', async (step, fault, advice) => {
  const before = await valuesFor(['horse']);
  const account = await liveAccount({ ...before }, fault);
  const { code, stdout, stderr } = await (step === 'deploy the Worker' ? deploy : deployWords)(account);
  expect([code, stderr]).toEqual([1, expect.stringContaining(`Could not ${step}.`)]);
  expect(stderr).toMatch(advice);
  expect(stdout).not.toMatch(/Play at|are loaded/);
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
  ['--dry-run', 0, 'Dry run: nothing was published'],
  ['--dictionary words.txt', 1, 'npm kept --dictionary for itself'],
])('npm run deploy %s publishes nothing', async (flags, exitCode, message) => {
  const { env, workers, namespaces } = await mockAccount();
  const { code, stdout, stderr } = await run(['npm', 'run', 'deploy', ...flags.split(' ')], { env });
  expect([code, stdout + stderr]).toEqual([exitCode, expect.stringContaining(message)]);
  expect([workers, namespaces]).toEqual([{}, {}]);
});

test('HANGMAN_WRANGLER names another wrangler, which a bad word file never reaches', async () => {
  const env = { HANGMAN_WRANGLER: join(scratchFolder(), 'wrangler.js') };
  writeFileSync(env.HANGMAN_WRANGLER, 'console.log("The other wrangler ran.")');
  const account = await mockAccount();
  expect((await deploy(account, { env, flags: ['--dry-run'] })).stdout).toContain('The other wrangler ran.');

  const { code, stdout, stderr } = await deploy(account, { env, flags: ['--dry-run'], words: '' });
  expect([code, stdout]).toEqual([1, '==> build the words\n']);
  expect(stderr).toMatch(/^Could not build .* empty.* Nothing was published\.\n$/);
});
