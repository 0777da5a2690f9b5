import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { counted } from '../../worker/contract/text.ts';
import { FORMAT_1_MANIFEST_KEY, MANIFEST_KEY } from '../../worker/kv/format.ts';
import { columnOption, dictionaryOption, type WordOptions } from '../options.ts';
import { Deployment } from '../platform/deployment.ts';
import { stage, wordsFor } from '../platform/project.ts';
import { WranglerError } from '../platform/wrangler.ts';
import { listChanges, liveLists, loadBuckets } from './words.ts';

export const deployCommand = new Command('deploy')
  .description('publish the game on your Cloudflare account')
  .addOption(dictionaryOption)
  .addOption(columnOption)
  .option('--words-only', 'load the word files into a game that is already published')
  .option('--dry-run', 'build and check everything, but publish nothing')
  .action(async (options: DeployOptions) => {
    const folder = await mkdtemp(join(tmpdir(), 'hangman-deploy-'));
    await deploy(folder, options).finally(() => rm(folder, { recursive: true, force: true }));
  });

type DeployOptions = WordOptions & { wordsOnly?: boolean; dryRun?: boolean };

const UNTOUCHED = 'Nothing was published.';
const LOG_IN = `${UNTOUCHED} If you are not logged in, run "npx wrangler login".`;
const IN_FULL = `Please deploy first, without --words-only. ${UNTOUCHED}`;
const RETRY = 'The game keeps any word lists that it had. It is safe to deploy again.';
const NO_SUBDOMAIN = 10_063;
const MAKE_SUBDOMAIN = `The account needs a workers.dev subdomain: open "Workers & Pages" at
  https://dash.cloudflare.com once, which makes one, and then deploy again.`;

async function deploy(folder: string, { wordsOnly, dryRun, ...options }: DeployOptions): Promise<void> {
  const words = await step('build the words', UNTOUCHED, () => wordsFor(options));
  const deployment = new Deployment(
    folder,
    await step('build the page', UNTOUCHED, () => stage(folder, words)),
  );
  const { buckets, manifest } = words.played;
  if (dryRun) {
    await step('check the Worker', UNTOUCHED, () => deployment.publish('--dry-run'));
    const size = counted(buckets.size, 'bucket');
    return console.log(`Dry run: nothing was published. The words make ${size} and a manifest.`);
  }

  const keys = await step('look at the live game', LOG_IN, () => deployment.liveKeys());
  if (wordsOnly) await checkLiveWorker(deployment, keys);
  const live = await step('compare the word lists', UNTOUCHED, () => liveLists(deployment, keys));
  console.log(listChanges(live, manifest.lists).join('\n'));

  // The Worker goes first, so that a no to wrangler leaves everything as it was.
  const whereToPlay = wordsOnly ? 'The words are loaded.' : await deployWorker(deployment);
  await step('load the buckets', RETRY, () => loadBuckets(deployment, buckets, keys));
  // The live Worker may have been built with other words, so words that come alone are the operator's.
  if (wordsOnly) delete manifest.built;
  await step('load the manifest', RETRY, () => deployment.put(MANIFEST_KEY, manifest));
  console.log(`${whereToPlay}\nNew words can take a minute or so to reach every location.`);
}

/** A Worker of version 0.1 would ignore the words. One can be live only on a namespace that it has used. */
async function checkLiveWorker(deployment: Deployment, keys: Set<string> | undefined): Promise<void> {
  if (!keys) throw new Error(`There is no live game. ${IN_FULL}`);
  if (!keys.has(FORMAT_1_MANIFEST_KEY)) return;
  if (await step('look at the live Worker', IN_FULL, () => deployment.isMarked())) return;
  throw new Error(`The live game has not had a full deploy of this release, or was rolled back. ${IN_FULL}`);
}

async function deployWorker(deployment: Deployment): Promise<string> {
  const targets = await step('deploy the Worker', RETRY, () => deployment.publish());
  if (!targets) throw new Error('Stopped, as you asked. The live game and its words are as they were.');
  const url = targets.find((target) => target.startsWith('https://'));
  return url ? `Play at ${url}` : 'Deployed. The Worker has no workers.dev address: use your own route.';
}

async function step<T>(name: string, advice: string, work: () => Promise<T>): Promise<T> {
  console.log(`==> ${name}`);
  try {
    return await work();
  } catch (error) {
    if (error instanceof WranglerError) process.stderr.write(error.stderr);
    const { code, message } = error as WranglerError;
    throw new Error(`Could not ${name}. ${code === NO_SUBDOMAIN ? MAKE_SUBDOMAIN : message} ${advice}`);
  }
}
