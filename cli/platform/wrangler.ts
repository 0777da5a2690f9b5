import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';

/** No update check, telemetry or download, and no page that shows what storage holds. */
export const QUIET_ENV = {
  WRANGLER_HIDE_BANNER: 'true',
  WRANGLER_SEND_METRICS: 'false',
  WRANGLER_SEND_ERROR_REPORTS: 'false',
  CLOUDFLARE_CF_FETCH_ENABLED: 'false',
  X_LOCAL_EXPLORER: 'false',
};

export const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export type Ending = 'done' | 'failed' | 'interrupted';

/** Runs wrangler to its end. A signal to stop is passed on, and waited for, so that nothing is left behind. */
export async function runWrangler(args: string[], env: NodeJS.ProcessEnv = {}): Promise<Ending> {
  // The program itself, not its launcher in bin/, which leaves the server running when it is killed.
  const program = process.env.HANGMAN_WRANGLER ?? createRequire(import.meta.url).resolve('wrangler');
  const child: ChildProcess = spawn(process.execPath, ['--no-warnings', program, ...args], {
    stdio: 'inherit',
    env: { ...process.env, ...QUIET_ENV, ...env },
  });

  let interrupted = false;
  const stop = (): void => {
    interrupted = true;
    child.kill('SIGTERM');
  };
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  try {
    const [code] = await once(child, 'exit');
    if (interrupted) return 'interrupted';
    return code === 0 ? 'done' : 'failed';
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
  }
}
