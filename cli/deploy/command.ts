import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { counted } from '../../worker/contract/text.ts';
import { isAmong, isKeptByNpm } from '../npm-flags.ts';
import { columnOption, dictionaryOption, type WordOptions } from '../options.ts';
import { configToDeploy } from '../platform/deploy-config.ts';
import { Deployment } from '../platform/deployment.ts';
import { stage, wordsFor } from '../platform/project.ts';
import { describeWorker } from './plan.ts';
import { publish } from './publish.ts';
import { step, UNTOUCHED } from './step.ts';

interface DeployOptions extends WordOptions {
  env?: string;
  wordsOnly?: boolean;
  dryRun?: boolean;
}

export const deployCommand = new Command('deploy')
  .description('publish the game on your Cloudflare account')
  .addOption(dictionaryOption)
  .addOption(columnOption)
  .option('--env <name>', 'the environment of wrangler.toml to publish (default: CLOUDFLARE_ENV)')
  .option('--words-only', 'load the word files into a game that is already published')
  .option('--dry-run', 'build and check everything, but publish nothing')
  .action(async (options: DeployOptions) => {
    const folder = await mkdtemp(join(tmpdir(), 'hangman-deploy-'));
    await deploy(folder, options).finally(() => rm(folder, { recursive: true, force: true }));
  });

/** Wrangler's other ways to pick a Worker. */
const WORKER_FLAGS = ['--name', '--config', '-c', '--cwd', '--env-file', '--dispatch-namespace'];

/** To pass over one of these would change a Worker that the owner did not mean. */
export function refuseWorkerFlags(args: readonly string[]): void {
  const flag = WORKER_FLAGS.find((one) => isAmong(args, one) || isKeptByNpm(one));
  if (!flag) return;
  throw new Error(
    `This command does not take ${flag}. To publish another Worker, change the name in wrangler.toml, ` +
      `or add an environment there and run "npm run deploy -- --env NAME". ${UNTOUCHED}`,
  );
}

async function deploy(folder: string, options: DeployOptions): Promise<void> {
  const words = await step('build the words', UNTOUCHED, () => wordsFor(options));
  const staged = await step('build the page', UNTOUCHED, () => stage(folder, words));
  const config = await step('read wrangler.toml', UNTOUCHED, async () => configToDeploy(staged, options.env));
  const deployment = new Deployment(folder, config);
  if (!options.dryRun) return publish(deployment, words.played, options);

  console.log(`A real run would change ${describeWorker(deployment)}.`);
  await step('check the Worker', UNTOUCHED, () => deployment.upload('--dry-run'));
  const size = counted(words.played.buckets.size, 'bucket');
  console.log(`Dry run: nothing was published. The words make ${size} and a manifest.`);
}
