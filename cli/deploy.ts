import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Command } from 'commander';
import { buildEntries, type Entry } from '../dictionary/entries.ts';
import { FORMAT_1_MANIFEST_KEY, MANIFEST_KEY } from '../worker/kv/format.ts';
import { listChanges } from './list-changes.ts';
import { loadLists } from './lists.ts';
import { dictionaryOption } from './options.ts';
import { Deployment } from './platform/deployment.ts';
import { WranglerError } from './platform/wrangler.ts';
import { counted } from './text.ts';

export const deployCommand = new Command('deploy')
  .description('publish the game on your Cloudflare account')
  .addOption(dictionaryOption())
  .option('--words-only', 'load the word files into a game that is already published')
  .option('--dry-run', 'build and check everything, but publish nothing')
  .action(async (options: DeployOptions) => {
    const folder = await mkdtemp(join(tmpdir(), 'hangman-deploy-'));
    await deploy(folder, options).finally(() => rm(folder, { recursive: true, force: true }));
  });

interface DeployOptions {
  dictionary?: string[];
  wordsOnly?: boolean;
  dryRun?: boolean;
}

const UNTOUCHED = 'Nothing was published.';
const LOG_IN = `${UNTOUCHED} If you are not logged in, run "npx wrangler login".`;
const RETRY = 'The game keeps any word lists that it had. It is safe to deploy again.';
const NO_SUBDOMAIN = 10_063;
/** KV can be slow to list a new key, so each write gets this long to show before it is made again. */
const WAITS_MS = [1000, 4000, 10_000];

async function deploy(folder: string, { dictionary, wordsOnly, dryRun }: DeployOptions): Promise<void> {
  const [{ buckets, manifest }, deployment] = await step(
    'build the words and the page',
    UNTOUCHED,
    async () => [await buildEntries(await loadLists(dictionary)), await Deployment.stage(folder)] as const,
  );

  if (dryRun) {
    await step('check the Worker', UNTOUCHED, () => deployment.check());
    const size = counted(buckets.length, 'bucket');
    return console.log(`Dry run: nothing was published. The words make ${size} and a manifest.`);
  }

  const liveKeys = await step('look at the live game', LOG_IN, () => deployment.liveKeys());
  // Only a full deploy writes the first manifest of this format, which an older Worker would not read.
  if (wordsOnly && !liveKeys?.has(MANIFEST_KEY)) {
    const cause = liveKeys
      ? 'The live game has not had a full deploy of this release'
      : 'There is no live game';
    throw new Error(`${cause}. Please deploy first, without --words-only. ${UNTOUCHED}`);
  }
  await step('compare the word lists', UNTOUCHED, async () => {
    const liveKey = [MANIFEST_KEY, FORMAT_1_MANIFEST_KEY].find((key) => liveKeys?.has(key));
    console.log(listChanges(liveKey && (await deployment.get(liveKey)), manifest.value));
  });

  // The Worker goes first, so that a no to wrangler leaves everything as it was.
  const whereToPlay = wordsOnly
    ? 'The words are loaded.'
    : await deployWorker(deployment, liveKeys !== undefined);
  await step('load the buckets', RETRY, () => loadBuckets(deployment, buckets));
  await step('load the manifest', RETRY, () => deployment.put(manifest));
  console.log(`${whereToPlay}\nNew words can take a minute or so to reach every location.`);
}

async function deployWorker(deployment: Deployment, isLive: boolean): Promise<string> {
  await step('find or create the KV namespace', UNTOUCHED, () => deployment.chooseNamespace({ isLive }));
  const targets = await step('deploy the Worker', RETRY, () => deployment.publishWorker());
  if (!targets) throw new Error('Stopped, as you asked. The live game and its words are as they were.');
  const url = targets.find((target) => target.startsWith('https://'));
  return url ? `Play at ${url}` : 'Deployed. The Worker has no workers.dev address: use your own route.';
}

/** Writes those that KV lacks, and returns only when it lists them all. */
async function loadBuckets(deployment: Deployment, buckets: Entry[]): Promise<void> {
  const findMissing = async (): Promise<Entry[]> => {
    const keys = await deployment.keys();
    return buckets.filter(({ key }) => !keys.has(key));
  };

  let missing = await findMissing();
  for (const wait of WAITS_MS) {
    if (missing.length === 0) return;
    console.log(`Writing ${missing.length} of ${counted(buckets.length, 'bucket')}.`);
    await deployment.putMany(missing);
    missing = await findMissing();
    if (missing.length > 0) missing = await sleep(wait).then(findMissing);
  }
  if (missing.length > 0) throw new Error(`KV still lacks ${counted(missing.length, 'bucket')}.`);
}

async function step<T>(name: string, advice: string, work: () => Promise<T>): Promise<T> {
  console.log(`==> ${name}`);
  try {
    return await work();
  } catch (error) {
    if (error instanceof WranglerError) process.stderr.write(error.stderr);
    throw new Error(`Could not ${name}. ${causeOf(error as Error)} ${advice}`);
  }
}

function causeOf(error: Error): string {
  if (!(error instanceof WranglerError)) return error.message;
  if (error.code !== NO_SUBDOMAIN) return 'Wrangler says why above.';
  return `The account needs a workers.dev subdomain: open "Workers & Pages" at https://dash.cloudflare.com once,
    which makes one, and then deploy again.`;
}
