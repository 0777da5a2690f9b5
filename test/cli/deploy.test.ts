import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../cli/platform/project.ts';
import { buildEntries } from '../../dictionary/entries.ts';
import { makeList } from '../../dictionary/list.ts';
import { hangman } from '../support/processes.ts';
import { scratchFolder, wordFile } from '../support/scratch.ts';
import { FIVE } from '../support/words.ts';

const WORDS = [...FIVE, 'cat'];

async function deploy({ words = WORDS, flags = [], failAt = '' } = {}) {
  const CALLS = join(scratchFolder(), 'calls.jsonl');
  writeFileSync(CALLS, '');
  const env = { HANGMAN_WRANGLER: join(ROOT, 'test/cli/wrangler-stand-in.js'), CALLS, FAIL_AT: failAt };
  const result = await hangman(['deploy', '--dictionary', wordFile(words), ...flags], { env });
  const calls = readFileSync(CALLS, 'utf8').split('\n').filter(Boolean);
  return { ...result, calls: calls.map((line) => JSON.parse(line)) };
}

const FILE = expect.stringMatching(/\.json$/);

test('deploys, loads the buckets and then the manifest, and prints the address', async () => {
  const { code, stdout, calls } = await deploy();
  const { buckets, manifest } = await buildEntries([makeList('words', 'en', WORDS)]);
  const put = ['kv', 'bulk', 'put', FILE, '--binding', 'WORDS', '--remote', '--config', FILE];

  expect(calls.map(({ args, entries }) => [args, entries])).toEqual([
    [['deploy', '--config', FILE], undefined],
    [put, buckets],
    [put, [manifest]],
  ]);
  expect(calls[0]).toMatchObject({ hasFiles: true, config: { name: 'hangman' } });
  expect(calls[0].config.kv_namespaces).toEqual([{ binding: 'WORDS' }]);
  expect([code, stdout]).toEqual([0, expect.stringContaining('Play at https://hangman.example.workers.dev')]);
});

test('a second run writes the same values to the same keys', async () => {
  const written = async () => (await deploy()).calls.flatMap(({ entries }) => entries ?? []);
  const first = await written();
  expect(first).toHaveLength(3);
  expect(await written()).toEqual(first);
});

test.each([
  [1, /Could not deploy the Worker\..*wrangler login/],
  [2, /Could not load the buckets\..*again/],
  [3, /Could not load the manifest\..*again/],
])('stops when call %i fails, and says what to do', async (failAt, message) => {
  const { code, stdout, stderr, calls } = await deploy({ failAt: String(failAt) });
  expect([code, calls.length]).toEqual([1, failAt]);
  expect(stderr).toMatch(message);
  expect(stdout).not.toContain('Play at');
});

test('a bad word file stops it before wrangler runs', async () => {
  const { code, stderr, calls } = await deploy({ words: 'one two three' });
  expect([code, calls]).toEqual([1, []]);
  expect(stderr).toMatch(/^Could not build .* all on one line.* Nothing was published\.\n$/);
});

test('--words-only loads the words and leaves the Worker alone', async () => {
  const { code, calls } = await deploy({ flags: ['--words-only'] });
  const { buckets, manifest } = await buildEntries([makeList('words', 'en', WORDS)]);
  expect([code, calls.map(({ entries }) => entries)]).toEqual([0, [buckets, [manifest]]]);
});

test('--dry-run publishes nothing', async () => {
  const { code, calls } = await deploy({ flags: ['--dry-run'] });
  expect([code, calls.map(({ args }) => args)]).toEqual([0, [['deploy', '--dry-run', '--config', FILE]]]);
});
