// Runs wrangler. Its exit codes and its JSON count, but never the wording of its messages.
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

export interface RunOptions {
  /** Only on the terminal can wrangler ask questions. */
  attached?: boolean;
  /** How much it prints, if it is not attached. */
  log?: 'log' | 'debug';
}

export interface WranglerOutput {
  stdout: string;
  event?: WranglerEvent;
}

/** Runs wrangler to its end. A signal to stop is passed on, and waited for, so that nothing is left behind. */
export async function runWrangler(
  folder: string,
  args: string[],
  { attached = false, log = 'log' }: RunOptions = {},
): Promise<WranglerOutput> {
  const eventFile = join(folder, 'events.jsonl');
  await writeFile(eventFile, '');
  // The program itself, not its launcher in bin/, which leaves it running when it is killed.
  const program = process.env.HANGMAN_WRANGLER ?? require.resolve('wrangler');
  const env = { ...process.env, ...QUIET_ENV, WRANGLER_OUTPUT_FILE_PATH: eventFile };
  const child = spawn(process.execPath, ['--no-warnings', program, ...args], {
    stdio: attached ? 'inherit' : ['ignore', 'pipe', 'pipe'],
    env: attached ? env : { ...env, WRANGLER_LOG: log },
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

  const event = await lastOutcomeIn(eventFile);
  if (exitCode === 0) return { stdout, event };
  throw Object.assign(new WranglerError('Wrangler says why above.'), { code: event?.code, stderr });
}

async function lastOutcomeIn(eventFile: string): Promise<WranglerEvent | undefined> {
  const lines = (await readFile(eventFile, 'utf8')).split('\n').filter(Boolean);
  const events = lines.map((line): WranglerEvent => JSON.parse(line));
  return events.findLast(({ type }) => type === 'deploy' || type === 'command-failed');
}
