// A local server: workerd runs the Worker and serves the page, and players reach it through the gateway.
import { join, resolve } from 'node:path';
import type { Miniflare } from 'miniflare';
import { loadLists } from '../../dictionary/lists.ts';
import { buildDist, writeDist } from '../../scripts/dist.ts';
import { type WordOptions, wordFilesFor } from '../options.ts';
import { FaultLog } from './fault-log.ts';
import { openGateway } from './gateway.ts';
import { lockState } from './lock.ts';
import { forgetLoadedLists, miniflareFor } from './miniflare.ts';
import { shortageBehind } from './shortage.ts';
import { removeExpiredGames } from './state.ts';
import { takeBackSignals, watchWorkerd } from './workerd.ts';

interface ServerOptions extends WordOptions {
  host: string;
  /** 0 picks a free one. */
  port: number;
  state: string;
  /** Takes the report on the words, and then each fault. */
  log(line: string): void;
}

interface LocalServer {
  url: string;
  /** The names of the lists on offer. The first is the default. */
  lists: string[];
  stop(): Promise<void>;
  /** Resolves if workerd ends by itself, when that has been logged. */
  crashed: Promise<void>;
}

const CRASHED = 'The server stopped unexpectedly. Its games are kept, so please start it again.';

/** Call `onStopSignal` first. A busy port or a bad word file leaves the state folder untouched. */
export async function startServer(settings: ServerOptions): Promise<LocalServer> {
  const { host, port, log } = settings;
  const state = resolve(settings.state);
  const faults = new FaultLog(state, log);
  const gateway = await openGateway(host, port, faults.report);
  const { paths, options } = wordFilesFor(settings, log);
  const lists = await loadLists(paths, options, log);
  const ended = watchWorkerd();
  let miniflare: Miniflare | undefined;
  const stop = async (): Promise<void> => miniflare?.dispose().catch(() => {});
  try {
    await lockState(state, gateway.port);
    await removeExpiredGames(state);
    // Not the project's dist/, which belongs to wrangler, and in an installed package is not ours to write.
    const dist = join(state, 'staged-worker');
    await writeDist(dist, await buildDist(lists));
    miniflare = await miniflareFor({ dist, state, log: faults.report });
    takeBackSignals();
    await forgetLoadedLists(miniflare);
    gateway.forwardTo(await miniflare.unsafeGetDirectURL());
  } catch (error) {
    await stop();
    throw new Error(faults.shortage ?? whyNotStarted(error as Error, state));
  }
  faults.isUp = true;
  const crashed = ended.then(() => faults.report(CRASHED));
  return { url: gateway.url, lists: lists.map(({ name }) => name), stop, crashed };
}

function whyNotStarted({ code, path, message }: NodeJS.ErrnoException, state: string): string {
  const unwritable = `Cannot write to the folder ${state} (${code}). Please choose another with --state.`;
  return shortageBehind(message, state) ?? (path ? unwritable : message);
}
