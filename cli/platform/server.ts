// A local server: workerd runs the Worker and serves the page, and players reach it through the gateway.
import { type ChildProcess, spawn } from 'node:child_process';
import { subscribe } from 'node:diagnostics_channel';
import { rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { Entries } from '../../dictionary/entries.ts';
import { buildPage, bundleWorker } from './build.ts';
import { openGateway } from './gateway.ts';
import { miniflareOptions, startMiniflare } from './miniflare.ts';
import { readConfig } from './project.ts';
import { lockState, removeExpiredGames } from './state.ts';

interface ServerOptions {
  host: string;
  /** 0 picks a free one. */
  port: number;
  state: string;
  /** Called once the port is open, and before the state folder is touched. */
  entries(): Promise<Entries>;
  /** Takes each fault that the Worker logs. */
  log(line: string): void;
}

interface Server {
  url: string;
  stop(): Promise<void>;
  /** Resolves when workerd has ended, whether it was stopped or it crashed. */
  ended: Promise<void>;
}

/** The server ends with this process, however that ends. */
export async function startServer({ host, port, log, ...options }: ServerOptions): Promise<Server> {
  const gateway = await openGateway(host, port);
  const { buckets, manifest } = await options.entries();
  const state = resolve(options.state);
  await lockState(state, gateway.port);

  const config = await readConfig();
  const page = join(state, 'staged-worker/page');
  await rm(page, { recursive: true, force: true });
  const [script] = await Promise.all([bundleWorker(config.main), buildPage(page), removeExpiredGames(state)]);

  const ended = watchWorkerd();
  const miniflare = await startMiniflare([...buckets, manifest], {
    ...miniflareOptions(config, state, script),
    assets: {
      directory: page,
      routerConfig: {
        has_user_worker: true,
        static_routing: { user_worker: config.assets.run_worker_first },
      },
      assetConfig: { not_found_handling: config.assets.not_found_handling },
    },
    // Miniflare's main port also has routes of its own, under /cdn-cgi/. This one has the page and the Worker.
    unsafeDirectSockets: [{}],
    handleStructuredLogs: ({ message }: { message: string }) => log(message),
  });
  gateway.forwardTo(await miniflare.unsafeGetDirectURL());
  return { url: gateway.url, stop: () => miniflare.dispose(), ended };
}

/** Resolves when workerd ends. Miniflare does not give out the process, but Node announces every child. */
function watchWorkerd(): Promise<void> {
  return new Promise((ended) => {
    subscribe('child_process', (message) => {
      const { process: child } = message as { process: ChildProcess };
      child.once('spawn', () => {
        if (!child.spawnargs.includes('serve')) return;
        // No exit hook runs after a kill -9, so a shell waits for its input to close. Windows needs no help.
        const guard =
          process.platform === 'win32' ? null : spawn('sh', ['-c', `read _; kill -9 ${child.pid}`]);
        child.once('exit', () => {
          guard?.kill();
          ended();
        });
      });
    });
  });
}
