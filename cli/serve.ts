import { rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Command } from 'commander';
import { buildEntries } from '../dictionary/entries.ts';
import { checkPort, claimState, HOST } from './claim.ts';
import { loadLists } from './lists.ts';
import { loadLocalKv } from './local-kv.ts';
import { DEFAULT_PORT, dictionaryOption, upTo } from './options.ts';
import { stageProject } from './project.ts';
import { runWrangler } from './wrangler.ts';

export const serveCommand = new Command('serve')
  .description('run the game on this computer')
  .option('--port <number>', 'the port to listen on', upTo(65_535), DEFAULT_PORT)
  .addOption(dictionaryOption())
  .option('--state <folder>', 'where words and games are kept', '.hangman')
  .action(serve);

interface ServeOptions {
  port: number;
  dictionary?: string[];
  state: string;
}

async function serve({ port, dictionary, state: given }: ServeOptions): Promise<void> {
  const state = resolve(given);
  await checkPort(port);
  const entries = await buildEntries(await loadLists(dictionary));
  await claimState(state, port);
  await loadLocalKv(state, entries);

  const folder = join(state, 'staged-worker');
  await rm(folder, { recursive: true, force: true });
  const config = await stageProject(folder);

  const stopped = new AbortController();
  void announce(`http://${HOST}:${port}`, stopped.signal);
  const ending = await runWrangler(
    [
      'dev',
      `--config=${config}`,
      `--persist-to=${state}`,
      `--ip=${HOST}`,
      `--port=${port}`,
      '--inspector-port=0',
      '--show-interactive-dev-session=false',
      // The next level would print every request's URL, and so every game's id.
      '--log-level=warn',
    ],
    // Servers that share a registry and a Worker name would be taken for one.
    { WRANGLER_REGISTRY_PATH: join(folder, 'registry') },
  ).finally(() => stopped.abort());
  if (ending === 'failed') throw new Error('The server stopped. Its last words are above.');
}

/** Prints the address once a game can be played there. */
async function announce(url: string, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    const response = await fetch(`${url}/api/options`, { signal }).catch(() => undefined);
    if (response?.ok) return console.log(`Play at ${url} (Ctrl+C to stop)`);
    await sleep(100);
  }
}
