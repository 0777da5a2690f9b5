import { createServer } from 'node:http';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { loadBuckets } from '../../cli/deploy/buckets.ts';
import { planFor } from '../../cli/deploy/plan.ts';
import { hasMark, MARK } from '../../cli/platform/mark.ts';
import { makeList } from '../../dictionary/word-list.ts';
import { wordsInPlay } from '../../worker/kv/in-play.ts';
import { listen } from '../support/ports.ts';
import { kvEntriesFor } from '../support/words.ts';

async function manifestOf(lists) {
  const made = Object.entries(lists).map(([name, words]) => makeList(name, 'en', words));
  return (await kvEntriesFor(made)).manifest.value;
}

/** The lines of the plan that are about lists. */
async function changes(live, next) {
  const plan = planFor({ name: 'hangman' }, await wordsInPlay(async () => live), JSON.parse(next));
  return plan.slice(1, -1).join('\n');
}

test('names each list that is added, changed, kept or removed, and the default', async () => {
  const live = await manifestOf({ pets: ['cat'], farm: ['cow'], sea: ['cod', 'eel'] });
  const next = await manifestOf({ birds: ['owl'], pets: ['dog'], farm: ['cow'] });
  expect((await changes(live, next)).split('\n')).toEqual([
    'Will add the list birds (1 word).',
    'Will change the list pets (1 word).',
    'Will keep the list farm (1 word).',
    'Will remove the list sea (2 words).',
    'A game that names no list will use birds.',
  ]);
});

test('a format-1 manifest is the one list english', async () => {
  const next = await manifestOf({ english: ['cat'] });
  const live = JSON.stringify({ format: 1, buckets: JSON.parse(next).lists[0].buckets });
  expect(await changes(live, next)).toBe('Will keep the list english (1 word).');
});

test.each(['', '{', '{"format":3}'])('a live manifest of %j is said to be unreadable', async (live) => {
  expect(await changes(live, await manifestOf({ pets: ['cat'] }))).toMatch(
    /cannot be read.*\nWill add the list pets/,
  );
});

test.each([
  [['new', 'new'], true],
  [['new', 'old'], false],
])('a Worker that serves the versions %j reads the manifest: %s', async (serving, expected) => {
  const results = {
    '/deployments': { deployments: [{ versions: serving.map((version_id) => ({ version_id })) }] },
    '/versions/new': { resources: { bindings: [{ name: MARK }] } },
    '/versions/old': { resources: { bindings: [] } },
  };
  const server = createServer(({ url }, response) => response.end(JSON.stringify({ result: results[url] })));
  onTestFinished(() => server.close());
  expect(await hasMark(`http://127.0.0.1:${await listen(server)}`, 'made-up')).toBe(expected);
});

// test/processes/deploy.test.ts has the real wrangler. These need minutes to pass, so they have a clock of their own.
describe('loading buckets', () => {
  async function load({ lagS, loses = () => false }) {
    vi.useFakeTimers({ now: 0 });
    onTestFinished(() => vi.useRealTimers());
    const [writes, listedAt] = [[], new Map()];
    const kv = {
      keys: async () => new Set([...listedAt].flatMap(([key, time]) => (time <= Date.now() ? key : []))),
      async putMany(entries) {
        for (const [key] of entries) {
          if (!loses(key, writes.push(key))) listedAt.set(key, Date.now() + 1000 * lagS);
        }
      },
    };
    const buckets = new Map([...'abc'].map((key) => [key, 'words']));
    const outcome = loadBuckets(kv, buckets, new Set()).then(() => 'loaded', String);
    await vi.runAllTimersAsync();
    return [await outcome, writes.join(''), Date.now() / 1000];
  }

  test('writes them once, though KV takes a minute to list them', async () => {
    expect(await load({ lagS: 60 })).toEqual(['loaded', 'abc', 60]);
  });

  test('gives up after 90 seconds', async () => {
    expect(await load({ lagS: 600 })).toEqual(['Error: KV still lacks 3 buckets.', 'abc', 90]);
  });

  test('writes again one that a bulk write has lost', async () => {
    expect(await load({ lagS: 0, loses: (_key, nth) => nth === 2 })).toEqual(['loaded', 'abcb', 6]);
  });
});
