// The workerd process. Miniflare does not give it out, but Node announces every child.
import { type ChildProcess, spawn } from 'node:child_process';
import { subscribe } from 'node:diagnostics_channel';
import { existsSync, readdirSync } from 'node:fs';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
type StopSignal = (typeof STOP_SIGNALS)[number];

let workerd: ChildProcess | undefined;
let stop: (signal: StopSignal) => void;

/** Resolves when workerd ends. It never outlives this process, however that ends. */
export function watchWorkerd(): Promise<void> {
  return new Promise((ended) => {
    subscribe('child_process', (message) => {
      const { process: child } = message as { process: ChildProcess };
      child.once('spawn', () => {
        if (!child.spawnargs.includes('serve')) return;
        workerd = child;
        const guard = guardAgainstOrphan(child);
        child.once('exit', () => {
          guard?.kill();
          ended();
        });
      });
    });
  });
}

/** No exit hook runs after a kill -9, so a shell waits for this process to close its input. Windows needs no help. */
function guardAgainstOrphan({ pid }: ChildProcess): ChildProcess | undefined {
  return process.platform === 'win32' ? undefined : spawn('sh', ['-c', `read _; kill -9 ${pid}`]);
}

/** How many files workerd has open. Only Linux tells, so elsewhere it is 0. */
export function countWorkerdFiles(): number {
  const folder = `/proc/${workerd?.pid}/fd`;
  return existsSync(folder) ? readdirSync(folder).length : 0;
}

/** At a signal to stop, ends any workerd, and calls `exit` when it has let go of its files. */
export function onStopSignal(exit: (signal: StopSignal) => never): void {
  stop = (signal) => {
    if (workerd?.kill('SIGKILL')) workerd.prependOnceListener('exit', () => exit(signal));
    else exit(signal);
  };
  takeBackSignals();
}

/** Miniflare adds listeners of its own, which exit without waiting, and with another code. */
export function takeBackSignals(): void {
  for (const signal of STOP_SIGNALS) process.removeAllListeners(signal).on(signal, stop);
}
