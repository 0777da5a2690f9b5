import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';

/** No update check, telemetry or download. */
export const QUIET_ENV = {
  WRANGLER_HIDE_BANNER: 'true',
  WRANGLER_SEND_METRICS: 'false',
  WRANGLER_SEND_ERROR_REPORTS: 'false',
  CLOUDFLARE_CF_FETCH_ENABLED: 'false',
};

export const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Wrangler writes a line of JSON for each thing that it has done, and for a failure. */
interface WranglerEvent {
  type: string;
  code?: number;
  message?: string;
  version_id?: string | null;
  targets?: string[];
}

export class WranglerError extends Error {
  /** Cloudflare's number for the fault, if it came from there. */
  code?: number;
  /** What wrangler printed about it, unless that went to the terminal. */
  stderr = '';
}

/**
 * Runs wrangler to its end, on the configuration in `folder`. It can ask questions only if it is `attached` to
 * the terminal. A signal to stop is passed on, and waited for, so that nothing is left behind.
 */
export async function runWrangler(
  folder: string,
  args: string[],
  { attached = false } = {},
): Promise<{ stdout: string; event?: WranglerEvent }> {
  const eventFile = join(folder, 'events.jsonl');
  await writeFile(eventFile, '');
  // The program itself, not its launcher in bin/, which leaves it running when it is killed.
  const program = process.env.HANGMAN_WRANGLER ?? createRequire(import.meta.url).resolve('wrangler');
  const child = spawn(
    process.execPath,
    ['--no-warnings', program, ...args, '--config', join(folder, 'wrangler.json')],
    {
      stdio: attached ? 'inherit' : ['ignore', 'pipe', 'pipe'],
      env: {
        ...process.env,
        ...QUIET_ENV,
        ...(!attached && { WRANGLER_LOG: 'log' }),
        WRANGLER_OUTPUT_FILE_PATH: eventFile,
      },
    },
  );

  const stop = (): boolean => child.kill('SIGTERM');
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  const [stdout, stderr, [exitCode]] = await Promise.all([
    child.stdout ? text(child.stdout) : '',
    child.stderr ? text(child.stderr) : '',
    once(child, 'exit'),
  ]);
  for (const signal of STOP_SIGNALS) process.off(signal, stop);
  if (child.killed) throw new Error('It was stopped.');

  const events: WranglerEvent[] =
    (await readFile(eventFile, 'utf8')).match(/.+/g)?.map((line) => JSON.parse(line)) ?? [];
  const event = events.findLast(({ type }) => type === 'deploy' || type === 'command-failed');
  if (exitCode === 0) return { stdout, event };
  throw Object.assign(new WranglerError(event?.message), { code: event?.code, stderr });
}
