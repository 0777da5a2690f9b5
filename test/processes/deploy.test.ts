// The real wrangler, against a mock of Cloudflare's API.
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { Miniflare } from 'miniflare';
import { expect, onTestFinished, test } from 'vitest';
import { apiOver } from '../support/api.ts';
import { checkoutCopy, writeDictionary, writeList } from '../support/checkout.ts';
import { mockAccount, namespaceOf } from '../support/cloudflare-mock.ts';
import { run } from '../support/processes.ts';
import { scratchFolder } from '../support/scratch.ts';
import { FIVE, LETTERS } from '../support/words.ts';

/** Runs the modules that were last uploaded, in workerd, on the account's KV. Its games are kept in `state`. */
async function withDeployed(account, state, use) {
  const { main, modules } = account.workers.hangman;
  const { values } = namespaceOf(account);
  const miniflare = new Miniflare({
    modules: [main, ...[...modules.keys()].filter((name) => name.endsWith('.bin'))].map((name) => ({
      type: name === main ? 'ESModule' : 'Data',
      path: name,
      contents: modules.get(name),
    })),
    compatibilityDate: '2026-04-26',
    cf: false,
    kvNamespaces: ['WORDS'],
    durableObjects: { GAMES: { className: 'GameObject', useSQLite: true } },
    durableObjectsPersist: state,
  });
  onTestFinished(() => miniflare.dispose().catch(() => {}));
  const kv = await miniflare.getKVNamespace('WORDS');
  for (const [key, value] of Object.entries(values)) await kv.put(key, value);
  const url = await miniflare.ready;
  const result = await use(apiOver((path, init) => fetch(new URL(path, url), init)));
  for (const { name } of (await kv.list()).keys) values[name] = await kv.get(name);
  await miniflare.dispose();
  return result;
}

/** A checkout and a new account, with a function that runs a command line in the one against the other. */
async function owner(addedToConfig = '') {
  const [cwd, account] = [checkoutCopy(), await mockAccount()];
  appendFileSync(join(cwd, 'wrangler.toml'), addedToConfig);
  const type = (line, env) => run(line.split(' '), { cwd, env: { ...account.env, ...env } });
  return { cwd, account, type };
}

test('what is in dictionary/ is what plays, after either command, and games go on', async () => {
  const { cwd, account, type } = await owner();
  const state = scratchFolder();

  expect(await type('npx wrangler deploy')).toMatchObject({ code: 0 });
  expect(account.workers.hangman.modules.get(account.workers.hangman.main)).not.toContain('hazy');
  const { id } = await withDeployed(account, state, (api) => api.create());
  expect(Object.values(namespaceOf(account).values)).toEqual([`${FIVE.join('\n')}\n`]);

  writeDictionary(cwd, ['jazz']);
  writeList(cwd, 'animales.es.txt', 'ñandú');
  expect(await type('npm run deploy')).toMatchObject({ code: 0 });
  await withDeployed(account, state, async (api) => {
    const wordOf = async (list) => (await api.resign((await api.create({ list })).id)).word;
    expect([await wordOf(undefined), await wordOf('animales-es')]).toEqual(['jazz', 'ñandú']);
    expect(FIVE).toContain((await api.play(id, LETTERS)).at(-1).game.word);
  });

  // The last good build is still in dist/.
  const live = account.workers.hangman;
  writeList(cwd, 'empty.txt', '');
  const { code, stdout, stderr } = await type('npm run deploy');
  expect([code, stdout + stderr]).toEqual([1, expect.stringMatching(/empty.txt: it is empty/)]);
  expect(account.workers.hangman).toBe(live);
});

const STAGING = `
[[env.staging.kv_namespaces]]
binding = "WORDS"

[[env.staging.durable_objects.bindings]]
name = "GAMES"
class_name = "GameObject"
`;

test.each([
  ['npm run deploy -- -e staging', {}, ['hangman-staging']],
  ['npm run deploy', { CLOUDFLARE_ENV: 'staging' }, ['hangman-staging']],
  ['npm run deploy -- --env=', {}, ['hangman']],
  ['npm run deploy -- --env staging --dry-run', {}, []],
  ['npm run deploy -- -- --env staging -- --dry-run', {}, []],
])('with an environment, `%s` and %j publish %j', async (line, env, workers) => {
  const { account, type } = await owner(STAGING);
  expect(await type(line, env)).toMatchObject({ code: 0 });
  expect(Object.keys(account.workers)).toEqual(workers);
});

test.each([
  ['--dry-run', '', '"npm run deploy -- --dry-run"'],
  ['--dryRun', '', '"npm run deploy -- --dryRun"'],
  ['--env=staging', '', '"npm run deploy -- --env ..."'],
  ['--name=other', '', '"npm run deploy -- --name ..."'],
  ['--config=other.toml', '', '"npm run deploy -- --config ..."'],
  ['-c other.toml', '', '"npm run deploy -- -c ..."'],
  [
    '-e staging',
    STAGING,
    '"npm run deploy -- --env staging". "npm run deploy -- --env=" publishes the top-level',
  ],
])('`npm run deploy %s` publishes nothing, and says what to type', async (flags, config, advice) => {
  const { account, type } = await owner(config);
  const { code, stderr } = await type(`npm run deploy ${flags}`);
  expect([code, stderr]).toEqual([1, expect.stringContaining(advice)]);
  expect(stderr).toContain('PowerShell');
  expect([account.workers, account.namespaces]).toEqual([{}, {}]);
});
