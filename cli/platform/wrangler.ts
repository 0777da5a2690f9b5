// Runs wrangler. Only its exit codes and its JSON count, never the wording of its messages.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { require } from './project.ts';
import { STOP_SIGNALS } from './workerd.ts';

/** No update check, telemetry or download. */
export const QUIET_ENV = {
  WRANGLER_HIDE_BANNER: 'true',
  WRANGLER_SEND_METRICS: 'false',
  WRANGLER_SEND_ERROR_REPORTS: 'false',
  CLOUDFLARE_CF_FETCH_ENABLED: 'false',
};

/** Wrangler writes a line of JSON for each thing that it has done, and for a failure. */
interface WranglerEvent {
  type: string;
  code?: number;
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
  const program = process.env.HANGMAN_WRANGLER ?? require.resolve('wrangler');
  const command = ['--no-warnings', program, ...args, '--config', join(folder, 'wrangler.json')];
  const env = { ...process.env, ...QUIET_ENV, WRANGLER_OUTPUT_FILE_PATH: eventFile };
  const child = attached
    ? spawn(process.execPath, command, { stdio: 'inherit', env })
    : spawn(process.execPath, command, {
        stdio: ['ignore', 'pipe', 'pipe'],
        env: { ...env, WRANGLER_LOG: 'log' },
      });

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
  throw Object.assign(new WranglerError('Wrangler says why above.'), { code: event?.code, stderr });
}
