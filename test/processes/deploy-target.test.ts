// A deploy changes the Worker that its owner means, and no other. This is the real wrangler, against a mock.
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkoutCopy, writeDictionary } from '../support/checkout.ts';
import { ACCOUNT_ID, liveAccount, mockAccount, namespaceOf } from '../support/cloudflare-mock.ts';
import { run } from '../support/processes.ts';
import { ROOT } from '../support/root.ts';
import { FIVE } from '../support/words.ts';

/** A checkout with the staging environment that the docs give. */
function checkout() {
  const cwd = checkoutCopy();
  const [, staging] = readFileSync(join(ROOT, 'docs/deploying.md'), 'utf8').match(
    /```toml\n(\[+env\..*?)```/s,
  );
  appendFileSync(join(cwd, 'wrangler.toml'), `\n${staging}`);
  writeDictionary(cwd, FIVE);
  return cwd;
}

function prepend(cwd, line) {
  const path = join(cwd, 'wrangler.toml');
  writeFileSync(path, `${line}\n${readFileSync(path, 'utf8')}`);
}

const deploy = (cwd, env, flags = '') => run(`npm run -s deploy ${flags}`.trim().split(' '), { cwd, env });

test('--env deploys that environment, on the namespace that it left, and production stays as it is', async () => {
  const [cwd, account] = [checkout(), await liveAccount({ 'v2:manifest': '{}' })];
  account.namespaces.left = { title: 'hangman-staging-words', values: {} };
  const production = () => structuredClone([account.workers.hangman, namespaceOf(account)]);
  const before = production();

  const { code, stdout } = await deploy(cwd, { ...account.env, CLOUDFLARE_ENV: 'other' }, '-- --env staging');
  expect([code, stdout]).toEqual([0, expect.stringContaining('Play at https://hangman-staging.school.')]);
  expect(stdout).toContain('Will change the Worker hangman-staging, of the environment staging.\nWill add');
  expect(namespaceOf(account, 'hangman-staging')).toBe(account.namespaces.left);
  expect(Object.keys(account.namespaces.left.values)).toContain('v2:manifest');
  expect(account.workers['hangman-staging'].bindings.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['GAMES', 'NEW_GAMES']),
  );
  expect(production()).toEqual(before);
});

test('CLOUDFLARE_ENV picks the environment, from a .env file too', async () => {
  const [cwd, { env }] = [checkout(), await mockAccount()];
  writeFileSync(join(cwd, '.env'), 'CLOUDFLARE_ENV=staging\n');
  const { code, stdout } = await deploy(cwd, env, '-- --dry-run');
  expect([code, stdout]).toEqual([0, expect.stringContaining('would change the Worker hangman-staging,')]);
});

test.each([
  ['--env=staging', /^npm kept --env for itself\. .* "npm run deploy -- --env \.\.\."/],
  ['--name=other', /^This command does not take --name\. .*wrangler\.toml.* --env NAME/],
  ['-c other.toml', /^This command does not take -c\./],
  ['-- --config other.toml', /^This command does not take --config\./],
  ['-- --env stagign', /no environment "stagign", only "staging"\. Nothing was published/],
])('npm run deploy %s is refused, and publishes nothing', async (flags, message) => {
  const { env, workers, namespaces } = await mockAccount();
  const { code, stderr } = await deploy(checkout(), env, flags);
  expect([code, stderr, workers, namespaces]).toEqual([1, expect.stringMatching(message), {}, {}]);
});

test('an environment with no bindings of its own is refused', async () => {
  const [cwd, { env, workers }] = [checkout(), await mockAccount()];
  appendFileSync(join(cwd, 'wrangler.toml'), '\n[env.bare]\n');
  const { code, stderr } = await deploy(cwd, env, '-- --env bare');
  expect([code, stderr, workers]).toEqual([1, expect.stringContaining('its own WORDS and GAMES'), {}]);
});

test('when a route fails after the upload, it says that the new Worker may be live', async () => {
  const [cwd, account] = [checkout(), await mockAccount({ refuses: /\/(routes|zones)/ })];
  prepend(cwd, 'routes = [{ pattern = "play.example.com/*", zone_id = "zone" }]');
  const { code, stderr } = await deploy(cwd, account.env);
  expect([code, Object.keys(account.workers), account.writes]).toEqual([1, ['hangman'], []]);
  expect(stderr).toMatch(/the new Worker may be live, with its built words\. No list was loaded/);
});

test('with two accounts, --words-only looks at the Worker of the one that wrangler uses', async () => {
  const first = await liveAccount({});
  const account = await liveAccount({ 'v1:manifest': '{}' }, { others: { ['b'.repeat(32)]: first } });
  const cwd = checkout();
  prepend(cwd, `account_id = "${ACCOUNT_ID}"`);
  const wordsOnly = () =>
    deploy(cwd, { ...account.env, CLOUDFLARE_ACCOUNT_ID: undefined }, '-- --words-only');
  const mark = { name: 'READS_MANIFEST_2' };

  first.workers.hangman.bindings.push(mark);
  expect((await wordsOnly()).stderr).toContain('has not had a full deploy');

  first.workers.hangman.bindings.pop();
  account.workers.hangman.bindings.push(mark);
  const { stdout } = await wordsOnly();
  expect(stdout).toMatch(
    /stay through every bare .* run "npm run deploy" with no files.*The words are loaded/s,
  );
  expect([first.writes, account.writes.at(-1)]).toEqual([[], 'v2:manifest']);
});
