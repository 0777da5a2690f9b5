// Commands that change or deploy a checkout, each in a fresh one.
import { appendFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Miniflare } from 'miniflare';
import { expect, onTestFinished, test } from 'vitest';
import { apiOver } from '../support/api.ts';
import { checkoutCopy, writeDictionary } from '../support/checkout.ts';
import { mockAccount, namespaceOf } from '../support/cloudflare-mock.ts';
import { launch, run } from '../support/processes.ts';
import { scratchFolder, wordFile } from '../support/scratch.ts';
import { FIVE, LETTERS } from '../support/words.ts';

const wordOfNewGame = async (api) => (await api.resign((await api.create()).id)).word;

test('`npm run build` says what it read, and a bad file leaves its last output', async () => {
  const cwd = checkoutCopy();
  const build = () => run(['npm', 'run', '-s', 'build'], { cwd });
  const output = () =>
    readdirSync(join(cwd, 'dist/words')).map((name) => readFileSync(join(cwd, 'dist/words', name), 'utf8'));
  writeDictionary(cwd, ['peel', 'cat', 'Belt', 'x-ray']);
  expect(await build()).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(/^Read engDictionary.txt .*\nKept 3 words/),
  });
  const good = output();
  expect([good.slice(1), existsSync(join(cwd, 'dist/page/index.html'))]).toEqual([
    ['cat\n', 'belt\npeel\n'],
    true,
  ]);

  writeDictionary(cwd, []);
  expect(await build()).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^Cannot use .* it is empty.*\n$/),
  });
  expect(output()).toEqual(good);
});

test('an engDictionary.txt of three columns gets advice that works where it is given', async () => {
  const cwd = checkoutCopy();
  writeDictionary(cwd, ['dog,perro,chien', 'cat,gato,chat']);
  // A wrangler that does nothing is enough for a dry run.
  const env = { HANGMAN_WRANGLER: wordFile('', 'wrangler.js') };
  const deploy = (...flags) =>
    run(['node', 'cli/hangman.js', 'deploy', '--dry-run', '--dictionary', ...flags], { cwd, env });
  expect((await deploy(wordFile(FIVE))).stderr).toContain('Please keep only the column to play.');
  expect(await deploy('dictionary/engDictionary.txt', '--column', '2')).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('Playing column 2: "perro", "gato".'),
  });
});

test("`npm run dictionary` leaves the owner's file, unless it is told to overwrite it", async () => {
  const cwd = checkoutCopy();
  const generate = (...flags) => run(['npm', 'run', '-s', 'dictionary', '--', ...flags], { cwd });
  const words = () => readFileSync(join(cwd, 'dictionary/engDictionary.txt'), 'utf8').split('\n');
  writeDictionary(cwd, FIVE);
  expect([await generate(), words()]).toMatchObject([
    { code: 1, stderr: expect.stringContaining('-- --overwrite') },
    FIVE,
  ]);

  await generate('--overwrite');
  expect(words()).toContain('apple');
  appendFileSync(join(cwd, 'dictionary/default/blocked.txt'), '\napple\n');
  await generate();
  expect(words()).not.toContain('apple');
});

test("with `nodejs_compat`, `npm start` runs a Worker that imports Node's modules", async () => {
  const cwd = checkoutCopy();
  const prepend = (name, text) =>
    writeFileSync(join(cwd, name), text + readFileSync(join(cwd, name), 'utf8'));
  prepend('wrangler.toml', 'compatibility_flags = ["nodejs_compat"]\n');
  prepend(
    'worker/index.ts',
    "import { hash } from 'node:crypto'; import { join } from 'path'; join(hash('md5', ''));",
  );
  writeDictionary(cwd, ['quiz']);
  const { api } = await launch(['npm', 'start', '--'], { cwd });
  expect(await wordOfNewGame(api)).toBe('quiz');
});

/** Runs the modules that were last uploaded, in workerd, on the account's KV. Its games are kept in `state`. */
async function withDeployed(account, state, use) {
  const { main, modules } = account.workers.hangman;
  const { values } = namespaceOf(account);
  const miniflare = new Miniflare({
    modules: [main, ...[...modules.keys()].filter((name) => name.endsWith('.txt'))].map((name) => ({
      type: name === main ? 'ESModule' : 'Text',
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

test('a bare `wrangler deploy` plays on a new account, and mixes with `npm run deploy`', async () => {
  const [cwd, state, account] = [checkoutCopy(), scratchFolder(), await mockAccount()];
  appendFileSync(
    join(cwd, 'wrangler.toml'),
    '\n[vars]\nSCHOOL = "Elm"\n\n[[kv_namespaces]]\nbinding = "SCORES"\n',
  );
  async function deploy(words, command) {
    writeDictionary(cwd, words);
    const { code, stderr } = await run(command.split(' '), { cwd, env: account.env });
    expect(code, stderr).toBe(0);
    const bindings = account.workers.hangman.bindings.map(({ name }) => name);
    expect(bindings).toEqual(expect.arrayContaining(['WORDS', 'SCORES', 'GAMES', 'NEW_GAMES', 'SCHOOL']));
  }
  const live = (use) => withDeployed(account, state, use);

  await deploy(FIVE, 'npx wrangler deploy');
  expect(account.workers.hangman.modules.get(account.workers.hangman.main)).not.toContain('hazy');
  const { id } = await live((api) => api.create());
  expect(Object.values(namespaceOf(account).values)).toEqual([`${FIVE.join('\n')}\n`]);

  // The manifest is whole, so that version 0.2 could play it after a rollback.
  await deploy(['quiz'], 'node cli/hangman.js deploy');
  const manifest = () => JSON.parse(namespaceOf(account).values['v2:manifest']);
  expect(manifest()).toMatchObject({ format: 2, built: true, lists: [{ name: 'english' }] });

  await deploy(['jazz'], 'npx wrangler deploy');
  await live(async (api) => {
    expect(await wordOfNewGame(api)).toBe('jazz');
    expect(FIVE).toContain((await api.play(id, LETTERS)).at(-1).game.word);
  });

  // These are the operator's words, which the Worker prefers to those that it was built with.
  await deploy(['fizz'], 'node cli/hangman.js deploy --words-only');
  expect([manifest().built, await live(wordOfNewGame)]).toEqual([undefined, 'fizz']);
});
