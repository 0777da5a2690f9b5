// A local server: workerd runs the Worker and serves the page, and players reach it through the gateway.
import { spawnSync } from 'node:child_process';
import { existsSync, statfsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { Miniflare } from 'miniflare';
import type { WordOptions } from '../options.ts';
import { openGateway } from './gateway.ts';
import { miniflareFor, putEntries } from './miniflare.ts';
import { stage, wordsFor } from './project.ts';
import { lockState, removeExpiredGames } from './state.ts';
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
  stop(): Promise<void>;
  /** Resolves if workerd ends by itself, when that has been logged. */
  crashed: Promise<void>;
}

/** Call `onStopSignal` first. A busy port or a bad word file leaves the state folder untouched. */
export async function startServer({ host, port, log, ...options }: ServerOptions): Promise<LocalServer> {
  const state = resolve(options.state);
  let shortage: string | undefined;
  let isUp = false;
  // A shortage is told once, in place of all the faults that follow from it.
  const report = (fault: string): void => {
    if (shortage) return;
    shortage = shortageBehind(fault, state);
    if (isUp || !shortage) log(shortage ?? fault);
  };

  const gateway = await openGateway(host, port, report);
  const words = await wordsFor(options, log);
  const ended = watchWorkerd();
  let miniflare: Miniflare | undefined;
  const stop = async (): Promise<void> => miniflare?.dispose().catch(() => {});
  try {
    await lockState(state, gateway.port);
    await removeExpiredGames(state);
    const folder = join(state, 'staged-worker');
    await rm(folder, { recursive: true, force: true });
    miniflare = await miniflareFor({ state, ...(await stage(folder, words)), log: report });
    takeBackSignals();
    await putEntries(miniflare, words.played);
    gateway.forwardTo(await miniflare.unsafeGetDirectURL());
  } catch (error) {
    await stop();
    const { code, path, message } = error as NodeJS.ErrnoException;
    const unwritable = `Cannot write to the folder ${state} (${code}). Please choose another with --state.`;
    throw new Error(shortage ?? shortageBehind(message, state) ?? (path ? unwritable : message));
  }
  isUp = true;
  const crashed = ended.then(() =>
    report('The server stopped unexpectedly. Its games are kept, so please start it again.'),
  );
  return { url: gateway.url, stop, crashed };
}

/** A start needs about this much room. */
const LEAST_FREE_BYTES = 1024 * 1024;

/** What to tell the operator, if the computer has run out of room or of open files. */
function shortageBehind(fault: string, state: string): string | undefined {
  const disk = existsSync(state) && statfsSync(state);
  if (/ENOSPC|EDQUOT|SQLITE_FULL/.test(fault) || (disk && disk.bavail * disk.bsize < LEAST_FREE_BYTES)) {
    return `The disk that holds ${state} is full. Please free some space, or choose another folder with --state.`;
  }
  if (!/EMFILE|Too many open files|SQLITE_CANTOPEN/.test(fault)) return undefined;
  const limit = spawnSync('sh', ['-c', 'ulimit -Hn'], { encoding: 'utf8' }).stdout?.trim() ?? 'too few';
  return (
    `The server has reached its limit of ${limit} open files, and cannot serve every player. Its games are kept. ` +
    'Please raise the hard limit, with "ulimit -n 10000" as root or in /etc/security/limits.conf, and start it again.'
  );
}
