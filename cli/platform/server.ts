import { fork } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { resolve } from 'node:path';
import type { Entries } from '../../dictionary/entries.ts';
import { forward } from './gateway.ts';
import type { Order, Report } from './runtime.ts';

export interface ServerOptions {
  host: string;
  /** 0 picks a free one. */
  port: number;
  state: string;
  /** A function is called once the port is open, and works while the runtime loads. */
  entries: Entries | (() => Promise<Entries>);
  /** Sends the faults that the Worker logs to standard error. */
  showLogs?: boolean;
}

export interface Server {
  url: string;
  stop(): Promise<void>;
  /** Resolves when the server has ended, whether it was stopped or it crashed. */
  ended: Promise<void>;
}

/** Runs the game until it is stopped, or this process ends in any way. Signals are left to the caller. */
export async function startServer({
  host,
  state,
  entries,
  showLogs,
  ...asked
}: ServerOptions): Promise<Server> {
  // Far longer than a client keeps an idle connection, so that none is closed just as it is used.
  const gateway = createServer({ keepAliveTimeout: 600_000 });
  await once(gateway.listen(asked.port, host), 'listening').catch(({ code }: NodeJS.ErrnoException) => {
    throw new Error(whyNotOpen(code, host, asked.port));
  });
  const { port } = gateway.address() as AddressInfo;

  // In a process group of its own, or a Ctrl+C at the terminal would reach workerd before the caller.
  const runtime = fork(new URL('runtime.ts', import.meta.url), {
    execArgv: ['--import', import.meta.resolve('tsx/esm')],
    stdio: ['ignore', 'ignore', showLogs ? 'inherit' : 'ignore', 'ipc'],
    detached: true,
  });
  const ended = once(runtime, 'exit').then(() => gateway.close().closeAllConnections());
  const stop = async (): Promise<void> => {
    if (runtime.connected) runtime.disconnect();
    await ended;
  };

  async function startWorker(): Promise<string> {
    const loaded = typeof entries === 'function' ? await entries() : entries;
    runtime.send({ state: resolve(state), port, entries: loaded } satisfies Order, () => {});
    const report: Report | undefined = (await Promise.race([once(runtime, 'message'), ended]))?.[0];
    if (report && 'workerUrl' in report) return report.workerUrl;
    throw new Error(report?.error ?? 'The server could not start.');
  }
  const workerUrl = startWorker();
  gateway.on('request', (from, to) =>
    workerUrl.then((url) => forward(from, to, url)).catch(() => to.destroy()),
  );
  await workerUrl.catch((error) => stop().then(() => Promise.reject(error)));
  return { url: `http://${isIPv6(host) ? `[${host}]` : host}:${port}`, stop, ended };
}

function whyNotOpen(code: string | undefined, host: string, port: number): string {
  if (code === 'EADDRINUSE') return `Port ${port} is already in use. Please choose another with --port.`;
  if (code === 'EACCES') return `Port ${port} cannot be opened (${code}). Please choose another with --port.`;
  return `This computer has no address ${host} (${code}). To use all that it has, give --host 0.0.0.0.`;
}
