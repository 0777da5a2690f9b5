// The rule: a deploy first names its Worker and the lists that players will gain and lose. Afterwards
// /api/options agrees, and no other Worker has changed. Cloudflare is kept in memory here.
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { publish } from '../../cli/deploy/publish.ts';
import { wordsFor } from '../../cli/platform/project.ts';
import { makeList } from '../../dictionary/word-list.ts';
import { optionsIn } from '../../worker/kv/choose.ts';
import { bucketKey } from '../../worker/kv/format.ts';
import { wordsInPlay } from '../../worker/kv/in-play.ts';
import { SEEDED } from '../engine/arbitraries.ts';

/** The owner's files, of which `english` is engDictionary.txt. */
const disk = vi.hoisted(() => ({}));
vi.mock('../../dictionary/lists.ts', () => ({
  loadLists: async (names = ['english']) => names.map((name) => makeList(name, 'en', disk[name])),
}));

const FILES = ['english', 'week-3', 'week-4'];
const WORKERS = { hangman: '', 'hangman-staging': 'staging' };

const commands = fc.record({
  worker: fc.constantFrom(...Object.keys(WORKERS)),
  command: fc.constantFrom('wrangler deploy', 'deploy', 'deploy --words-only'),
  dictionary: fc.option(fc.shuffledSubarray(FILES, { minLength: 1 }), { nil: undefined, freq: 2 }),
  editFirst: fc.dictionary(
    fc.constantFrom(...FILES),
    fc.subarray(['cat', 'cow', 'goat', 'horse'], { minLength: 1 }),
  ),
});

/** An account maps each Worker's name to its built words and its namespace. */
function deploymentOn(account, name, built, onChange) {
  async function change(update) {
    onChange();
    account[name] ??= { kv: new Map() };
    update(account[name]);
    // A deploy may stop after any step, so each must leave a game that can be played.
    await offeredBy(account[name]);
  }
  const keys = async () => account[name] && new Set(account[name].kv.keys());
  return {
    name,
    environment: WORKERS[name],
    keys,
    liveKeys: keys,
    get: async (key) => account[name].kv.get(key),
    put: async (key, value) => change(({ kv }) => kv.set(key, JSON.stringify(value))),
    putMany: async (entries) => change(({ kv }) => entries.map((entry) => kv.set(...entry))),
    async upload() {
      await change((worker) => Object.assign(worker, { built }));
      return [];
    },
  };
}

/** The size of each list in /api/options, by name. Every bucket must be there to play. */
async function offeredBy(worker) {
  if (!worker) return {};
  const { kv, built } = worker;
  const { manifest = built.manifest } = await wordsInPlay(async (key) => kv.get(key) ?? null);
  const keys = manifest.lists.flatMap(({ buckets }) => buckets.map(bucketKey));
  expect(keys.filter((key) => !kv.has(key) && !built.buckets.has(key))).toEqual([]);
  return Object.fromEntries(optionsIn(manifest).lists.map(({ name, size }) => [name, size]));
}

/** What a reader of the plan expects players to have afterwards. */
function following(plan, before) {
  const after = { ...before };
  for (const [, verb, name, size] of plan.matchAll(/^Will (\w+) the list (\S+) \((.*)\)\.$/gm)) {
    expect(name in before, `${verb} ${name}`).toBe(verb !== 'add');
    if (verb === 'remove') delete after[name];
    else if (verb !== 'keep') after[name] = Number(size.match(/(\d+) words?$/)[1]);
  }
  return after;
}

async function bareDeploy(account, name) {
  const wasLoaded = account[name]?.isLoaded;
  const before = await offeredBy(account[name]);
  await deploymentOn(account, name, (await wordsFor({})).built, () => {}).upload();
  expect(await offeredBy(account[name])).toEqual(wasLoaded ? before : { english: disk.english.length });
}

async function deploy(account, name, options) {
  const printed = [];
  vi.spyOn(console, 'log').mockImplementation((line) => printed.push(line));
  let plan;
  const { built, played } = await wordsFor(options);
  const deployment = deploymentOn(account, name, built, () => (plan ??= printed.join('\n')));
  const before = await offeredBy(account[name]);

  const publishing = () => publish(deployment, played, options);
  if (options.wordsOnly && !account[name]) {
    await expect(publishing()).rejects.toThrow('There is no live game.');
    return expect(account[name]).toBeUndefined();
  }
  await publishing();

  const after = await offeredBy(account[name]);
  const files = options.dictionary ?? ['english'];
  expect(Object.entries(after)).toEqual(files.map((file) => [file, disk[file].length]));
  expect(plan).toMatch(new RegExp(`^Will change the Worker ${name}[.,]`, 'm'));
  expect(after).toEqual(following(plan, before));
  account[name].isLoaded = plan.includes('These words will stay through every bare "wrangler deploy"');
}

test('in any sequence of deploys, players get what the plan said', async () => {
  const property = fc.asyncProperty(fc.array(commands, { maxLength: 8, size: 'max' }), async (sequence) => {
    const account = {};
    for (const file of FILES) disk[file] = ['owl'];
    for (const { worker, command, dictionary, editFirst } of sequence) {
      Object.assign(disk, editFirst);
      const others = () => structuredClone({ ...account, [worker]: undefined });
      const othersBefore = others();
      if (command === 'wrangler deploy') await bareDeploy(account, worker);
      else await deploy(account, worker, { dictionary, wordsOnly: command.endsWith('--words-only') });
      expect(others()).toEqual(othersBefore);
    }
  });
  await fc.assert(property, { ...SEEDED, numRuns: 200 });
});
