// The owner's plain commands: the build, `npm start` and `wrangler dev`.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkoutCopy, writeDictionary } from '../support/checkout.ts';
import { launch, run } from '../support/processes.ts';
import { scratchFolder } from '../support/scratch.ts';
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

test('`npm start` serves a whole game, and Ctrl+C leaves no process behind', async () => {
  const server = await launch(['npm', '-s', 'start', '--', '--state', scratchFolder()]);
  const { api } = server;
  expect((await api.call('GET', '/')).text).toContain('<title>Hangman</title>');
  expect((await api.play((await api.create()).id, LETTERS)).at(-1).game.status).toBe('won');
  expect(server.survivors().filter(({ command }) => command.includes('workerd serve'))).toHaveLength(1);
  // npm may print warnings of its own first.
  expect((await server.killAll('SIGINT')).stderr).toMatch(/^Kept [\d,]+ words.*\n(Skipped.*\n)*(?!.)/m);
  await expect.poll(server.survivors).toEqual([]);
});

test('`wrangler dev` plays from any state folder, and follows the word file while games keep theirs', async () => {
  const cwd = checkoutCopy();
  writeDictionary(cwd, FIVE);
  const flags = ['--ip', '127.0.0.1', '--inspector-port', '0', '--persist-to', scratchFolder()];
  const { api, killAll } = await launch(['npx', 'wrangler', 'dev', ...flags], { cwd });
  expect((await api.call('GET', '/')).text).toContain('<title>Hangman</title>');
  const { id } = await api.create();
  await api.guess(id, 'e');

  // With no gateway to give it a length, this reaches the Worker in chunks.
  for (const size of [5000, 200_000]) {
    const reply = await api.raw.create(new Blob([' '.repeat(size)]).stream());
    expect([reply.status, reply.json.code, (await api.raw.create()).status]).toEqual([
      413,
      'body_too_large',
      201,
    ]);
  }

  writeDictionary(cwd, ['quiz']);
  await expect.poll(() => wordOfNewGame(api).catch(String), { interval: 300 }).toBe('quiz');
  expect((await api.play(id, 'lha')).at(-1).game.word).toBe('heal');
  await killAll('SIGINT');
});
