// The process that runs the Worker for server.ts. It ends when its parent does, and workerd ends with it.
import { spawn } from 'node:child_process';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { stop as stopEsbuild } from 'esbuild';
import type { Entries } from '../../dictionary/entries.ts';
import { buildPage, bundleWorker } from './build.ts';
import { Miniflare, miniflareOptions, putEntries } from './miniflare.ts';
import { readConfig } from './project.ts';
import { lockState, removeExpiredGames } from './state.ts';

export type Order = { state: string; port: number; entries: Entries };
export type Report = { workerUrl: string } | { error: string };

if (!process.connected) process.exit();
process.on('disconnect', () => process.exit());
// No exit hook runs after a kill -9, so a shell waits for its input to close. Windows ends children itself.
if (process.platform !== 'win32') spawn('/bin/sh', ['-c', `read _; kill -s KILL -- -${process.pid}`]);

process.once('message', async (order: Order) => {
  process.send?.(await run(order).catch(({ message }: Error): Report => ({ error: message })));
});

async function run({ state, port, entries }: Order): Promise<Report> {
  await lockState(state, port);
  const config = await readConfig();
  const page = join(state, 'staged-worker/page');
  await rm(page, { recursive: true, force: true });
  const [script] = await Promise.all([bundleWorker(config.main), buildPage(page), removeExpiredGames(state)]);
  await stopEsbuild();

  const { run_worker_first, not_found_handling } = config.assets;
  const miniflare = new Miniflare({
    ...miniflareOptions(config, state, script),
    assets: {
      directory: page,
      routerConfig: { has_user_worker: true, static_routing: { user_worker: run_worker_first } },
      assetConfig: { not_found_handling },
    },
    // Miniflare's main port also has routes of its own, under /cdn-cgi/. This one has the page and the Worker.
    unsafeDirectSockets: [{}],
    handleStructuredLogs: ({ message }: { message: string }) => console.error(message),
    // Miniflare has no event for the death of workerd.
    handleRuntimeStdio: (stdout: NodeJS.ReadableStream) => stdout.on('end', () => process.exit(1)),
  });
  await putEntries(miniflare, entries);
  return { workerUrl: (await miniflare.unsafeGetDirectURL()).href };
}
