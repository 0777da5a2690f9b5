// A deploy, in order: look at the live game, say what will change, upload the Worker, and load the words.
import type { Entries } from '../../dictionary/entries.ts';
import { FORMAT_1_MANIFEST_KEY, MANIFEST_KEY } from '../../worker/kv/format.ts';
import { type WordsInPlay, wordsInPlay } from '../../worker/kv/in-play.ts';
import type { Deployment } from '../platform/deployment.ts';
import { loadBuckets } from './buckets.ts';
import { planFor } from './plan.ts';
import { step, UNTOUCHED } from './step.ts';

const LOG_IN = `${UNTOUCHED} If you are not logged in, run "npx wrangler login".`;
const IN_FULL = `Please deploy first, without --words-only. ${UNTOUCHED}`;
const RETRY = 'The game keeps any word lists that it had. It is safe to deploy again.';
/** Wrangler sets up routes after the upload, and fails in the same way at either. */
const MAY_BE_LIVE =
  'If only a route failed, the new Worker may be live, with its built words. No list was loaded, ' +
  'and any that were loaded before still play in place of those. It is safe to deploy again.';

export async function publish(
  deployment: Deployment,
  { buckets, manifest }: Entries,
  { wordsOnly = false },
): Promise<void> {
  const keys = await step('look at the live game', LOG_IN, () => deployment.liveKeys());
  if (wordsOnly) await checkLiveWorker(deployment, keys);
  const live = await step('compare the word lists', UNTOUCHED, () => liveWords(deployment, keys));
  console.log(planFor(deployment, live, manifest).join('\n'));

  // The Worker goes first, so that a no to wrangler leaves everything as it was.
  const whereToPlay = wordsOnly ? 'The words are loaded.' : await uploadWorker(deployment);
  await step('load the buckets', RETRY, () => loadBuckets(deployment, buckets, keys));
  await step('load the manifest', RETRY, () => deployment.put(MANIFEST_KEY, manifest));
  console.log(`${whereToPlay}\nNew words can take a minute or so to reach every location.`);
}

/** `keys` are those of the live game's namespace. With no live game, no words play. */
async function liveWords(deployment: Deployment, keys?: Set<string>): Promise<WordsInPlay | undefined> {
  return keys && wordsInPlay(async (key) => (keys.has(key) ? deployment.get(key) : null));
}

/**
 * A Worker of version 0.1 would ignore today's manifest, so only a full deploy may write the first one.
 * Such a Worker can be live only on a namespace that it has used.
 */
async function checkLiveWorker(deployment: Deployment, keys: Set<string> | undefined): Promise<void> {
  if (!keys) throw new Error(`There is no live game. ${IN_FULL}`);
  if (!keys.has(FORMAT_1_MANIFEST_KEY)) return;
  if (await step('look at the live Worker', IN_FULL, () => deployment.isMarked())) return;
  throw new Error(`The live game has not had a full deploy of this release, or was rolled back. ${IN_FULL}`);
}

async function uploadWorker(deployment: Deployment): Promise<string> {
  const targets = await step('deploy the Worker', MAY_BE_LIVE, () => deployment.upload());
  if (!targets) throw new Error('Stopped, as you asked. The live game and its words are as they were.');
  const url = targets.find((target) => target.startsWith('https://'));
  return url ? `Play at ${url}` : 'Deployed. The Worker has no workers.dev address: use your own route.';
}
