import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { buildEntries, type Entry } from '../dictionary/entries.ts';
import { loadLists } from './lists.ts';
import { dictionaryOption } from './options.ts';
import { ROOT, readConfig } from './platform/project.ts';
import { runWrangler } from './platform/wrangler.ts';
import { counted } from './text.ts';

export const deployCommand = new Command('deploy')
  .description('publish the game on your Cloudflare account')
  .addOption(dictionaryOption())
  .option('--words-only', 'load the word file into a game that is already published')
  .option('--dry-run', 'build and check everything, but publish nothing')
  .action(deploy);

interface DeployOptions {
  dictionary?: string[];
  wordsOnly?: boolean;
  dryRun?: boolean;
}

const DEPLOY_ADVICE = `If you are not logged in, run "npx wrangler login". It is safe to deploy again. If wrangler
  could not create the namespace because its name is taken, see docs/deploying.md.`;
const LOAD_ADVICE = 'The Worker keeps any word list that it had. It is safe to deploy again.';

async function deploy({ dictionary, wordsOnly, dryRun }: DeployOptions): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'hangman-deploy-'));
  const output = join(folder, 'output.jsonl');
  try {
    const { entries, config } = await step(
      'build the words and the page',
      'Nothing was published.',
      async () => ({
        entries: await buildEntries(await loadLists(dictionary)),
        config: await stageProject(folder),
      }),
    );

    const wrangler = async (...args: string[]): Promise<void> => {
      const ending = await runWrangler([...args, '--config', config], { WRANGLER_OUTPUT_FILE_PATH: output });
      if (ending !== 'done')
        throw new Error(ending === 'failed' ? 'Wrangler says why above.' : 'It was stopped.');
    };
    const put = async (name: string, batch: Entry[]): Promise<void> => {
      const file = join(folder, name);
      await writeFile(file, JSON.stringify(batch));
      await wrangler('kv', 'bulk', 'put', file, '--binding', 'WORDS', '--remote');
    };

    if (dryRun) {
      await step('check the Worker', 'Nothing was published.', () => wrangler('deploy', '--dry-run'));
      const buckets = counted(entries.buckets.length, 'bucket');
      console.log(`Dry run: nothing was published. The words make ${buckets} and a manifest.`);
      return;
    }

    // Wrangler finds the KV namespace through the deployed Worker, so the Worker goes first.
    if (!wordsOnly) await step('deploy the Worker', DEPLOY_ADVICE, () => wrangler('deploy'));
    await step('load the buckets', LOAD_ADVICE, () => put('buckets.json', entries.buckets));
    await step('load the manifest', LOAD_ADVICE, () => put('manifest.json', [entries.manifest]));

    if (!wordsOnly) console.log(await whereToPlay(output));
    console.log('A new word list can take a minute or so to reach every location.');
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

async function step<T>(name: string, advice: string, work: () => Promise<T>): Promise<T> {
  console.log(`==> ${name}`);
  try {
    return await work();
  } catch (error) {
    throw new Error(`Could not ${name}. ${(error as Error).message} ${advice}`);
  }
}

/** Wrangler appends a line of JSON to this file for each thing that it has done. */
async function whereToPlay(output: string): Promise<string> {
  const lines = (await readFile(output, 'utf8').catch(() => '')).split('\n').filter(Boolean);
  const events: { type: string; targets?: string[] }[] = lines.map((line) => JSON.parse(line));
  const url = events
    .find(({ type }) => type === 'deploy')
    ?.targets?.find((target) => target.startsWith('https://'));
  return url ? `Play at ${url}` : 'Deployed. The Worker has no workers.dev address: use your own route.';
}

/** Wrangler writes beside its configuration, so a copy keeps it out of an installed package. */
async function stageProject(folder: string): Promise<string> {
  const { build: _hook, main, assets, ...rest } = await readConfig();
  const directory = join(folder, 'page');
  await (await import('./platform/build.ts')).buildPage(directory);
  const path = join(folder, 'wrangler.json');
  await writeFile(
    path,
    JSON.stringify({ ...rest, main: join(ROOT, main), assets: { ...assets, directory } }),
  );
  return path;
}
