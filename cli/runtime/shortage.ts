// What to tell the operator, if a fault comes from the computer running out of room or of open files.
import { spawnSync } from 'node:child_process';
import { existsSync, statfsSync } from 'node:fs';
import { countWorkerdFiles } from './workerd.ts';

/** A start needs about this much room. */
const LEAST_FREE_BYTES = 1024 * 1024;
/** A failed request lets go of some files before its fault is read. */
const NEAR_THE_LIMIT = 0.8;

export function shortageBehind(fault: string, state: string): string | undefined {
  if (isOutOfRoom(fault, state)) {
    return `The disk that holds ${state} is full. Please free some space, or choose another folder with --state.`;
  }
  if (!isOutOfFiles(fault)) return undefined;
  return (
    `The server has reached its limit of ${openFileLimit()} open files, and cannot serve every player. ` +
    'Its games are kept. Please raise the hard limit, with "ulimit -n 10000" as root or in ' +
    '/etc/security/limits.conf, and start it again.'
  );
}

function isOutOfRoom(fault: string, state: string): boolean {
  if (/ENOSPC|EDQUOT|SQLITE_FULL/.test(fault)) return true;
  if (!existsSync(state)) return false;
  const { bavail, bsize } = statfsSync(state);
  return bavail * bsize < LEAST_FREE_BYTES;
}

/** SQLite gives one error for any file that it cannot open, so that error alone proves nothing. */
function isOutOfFiles(fault: string): boolean {
  if (/EMFILE|Too many open files/.test(fault)) return true;
  return /SQLITE_CANTOPEN/.test(fault) && countWorkerdFiles() >= NEAR_THE_LIMIT * Number(openFileLimit());
}

function openFileLimit(): string {
  return spawnSync('sh', ['-c', 'ulimit -Hn'], { encoding: 'utf8' }).stdout?.trim() ?? 'too few';
}
