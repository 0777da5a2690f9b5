// A local server's state folder. All that is known here of workerd's files is in `removeExpiredGames`.
import { once } from 'node:events';
import { constants, openSync, statSync } from 'node:fs';
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { LIFETIME_MS } from '../../worker/game/record.ts';

export const GAMES_FOLDER = 'v3/do';

const MACOS_O_EXLOCK = 0x20;
/** The part of a path that a database shares with its `-wal` and `-shm`. */
const DATABASE = /^.*-GameObject.\w+\.sqlite/;
const EMPTY_DATABASE_BYTES = 4096;

/** Two servers on one folder would each have their own object for a game, and overwrite each other's guesses. */
export async function lockState(state: string, port: number): Promise<void> {
  const note = join(state, 'server.lock');
  await mkdir(state, { recursive: true });
  // A server that was killed a moment ago may still be letting go.
  for (let tries = 0; tries < 20; tries++) {
    if (await tryLock(state)) return writeFile(note, `${process.pid} ${port}`);
    await sleep(100);
  }
  const [, otherPort] = (await readFile(note, 'utf8').catch(() => '')).split(' ');
  const other = otherPort ? `The server on port ${otherPort}` : 'Another server';
  throw new Error(`${other} is using ${state}. Please choose another folder with --state.`);
}

/** Node has no flock, but the system frees each of these when the process ends, however it ends. */
async function tryLock(folder: string): Promise<boolean> {
  const { dev, ino } = statSync(folder, { bigint: true });
  const socket = `${process.platform === 'win32' ? '\\\\.\\pipe\\' : '\0'}hangman-${dev}-${ino}`;
  try {
    if (process.platform === 'darwin') openSync(folder, MACOS_O_EXLOCK | constants.O_NONBLOCK);
    else await once(createServer().unref().listen(socket), 'listening');
    return true;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE' || code === 'EAGAIN') return false;
    throw new Error(
      `Cannot lock the folder ${folder}, so the server cannot start. The system says: ${message}`,
    );
  }
}

/**
 * Call this before workerd starts, which would fire every overdue alarm at once, and open each one's game.
 * A game is `<id>.sqlite`, perhaps with a `-wal` and a `-shm` beside it, and the alarms are in `metadata.sqlite`.
 * They all go: a game refuses itself once it has expired, and a later start finds its files here.
 */
export async function removeExpiredGames(state: string): Promise<void> {
  const folder = join(state, GAMES_FOLDER);
  const names = await readdir(folder, { recursive: true }).catch(() => []);
  const databases = new Set(names.flatMap((name) => name.match(DATABASE) ?? []));
  for (const database of databases) {
    const files = ['', '-shm', '-wal'].map((ending) => join(folder, database + ending));
    const holdsAlarms = database.endsWith('metadata.sqlite');
    if (!holdsAlarms && !hasExpired(files)) continue;
    for (const file of files) await rm(file, { force: true });
  }
}

/** A game's life starts at its first write. One whose alarm has run leaves an empty database, with no log. */
function hasExpired(files: string[]): boolean {
  const found = files.flatMap((file) => statSync(file, { throwIfNoEntry: false }) ?? []);
  const isEmpty = found.length === 1 && found.every(({ size }) => size <= EMPTY_DATABASE_BYTES);
  return isEmpty || found.every(({ mtimeMs }) => mtimeMs <= Date.now() - LIFETIME_MS);
}
