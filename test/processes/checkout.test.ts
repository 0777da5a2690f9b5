// Commands that change a checkout, each in a fresh one.
import { execFileSync } from 'node:child_process';
import { appendFileSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkoutCopy, writeDictionary, writeList } from '../support/checkout.ts';
import { run } from '../support/processes.ts';
import { FIVE } from '../support/words.ts';

function buildable() {
  const cwd = checkoutCopy();
  const build = (env) => run(['npm', 'run', '-s', 'build'], { cwd, env });
  const buckets = () =>
    readdirSync(join(cwd, 'dist/words'))
      .filter((name) => /^[0-9a-f]{32}\.bin$/.test(name))
      .map((name) => readFileSync(join(cwd, 'dist/words', name), 'utf8'))
      .sort();
  return { cwd, build, buckets };
}

test('`npm run build` says a line for each clean file, and a bad one fails it and leaves its last output', async () => {
  const { cwd, build, buckets } = buildable();

  // With no earlier build to serve, even `wrangler dev` must be told of the failure.
  const table = writeList(cwd, 'table.csv', 'dog,perro,chien\ncat,gato,chat');
  const refused = await build({ WRANGLER_COMMAND: 'dev' });
  expect(refused).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/table.csv: .*only the column to play/),
  });
  expect(refused.stderr).not.toContain('--column');

  writeDictionary(cwd, ['peel', 'Belt']);
  writeList(cwd, 'table.csv', 'dog\ncat');
  const { code, stderr } = await build();
  expect([code, ...stderr.trimEnd().split('\n')]).toEqual([
    0,
    expect.stringContaining('engDictionary.txt'),
    expect.stringContaining('table.csv'),
  ]);
  expect([buckets(), existsSync(join(cwd, 'dist/page/index.html'))]).toEqual([
    ['belt\npeel\n', 'cat\ndog\n'],
    true,
  ]);

  writeDictionary(cwd, []);
  expect([(await build()).code, buckets()]).toEqual([1, ['belt\npeel\n', 'cat\ndog\n']]);

  writeDictionary(cwd, ['quiz']);
  rmSync(table);
  expect([(await build()).code, buckets()]).toEqual([0, ['quiz\n']]);
});

test.each([
  ['a list is deleted', 'secret', undefined],
  ['a bad file is deleted', '', undefined],
  ['a list is edited', 'secret', 'quiz'],
])('if %s while it is being read, the build begins again', async (_name, content, edited) => {
  const { cwd, build, buckets } = buildable();
  // A pipe holds the build in the middle of reading, until it is closed.
  const slow = join(cwd, 'dictionary/lists/slow.txt');
  execFileSync('mkfifo', [slow]);
  const built = build();
  const pipe = await open(slow, 'w');
  await pipe.write(content);
  rmSync(slow);
  if (edited) writeList(cwd, 'slow.txt', edited);
  writeDictionary(cwd, ['quiz']);
  await pipe.close();
  expect([(await built).code, buckets()]).toEqual([0, ['quiz\n']]);
});

test("`npm run dictionary` leaves the owner's file, unless it is told to overwrite it", async () => {
  const cwd = checkoutCopy();
  const generate = (...flags) => run(['npm', 'run', '-s', 'dictionary', '--', ...flags], { cwd });
  const words = () => readFileSync(join(cwd, 'dictionary/engDictionary.txt'), 'utf8').split('\n');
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
