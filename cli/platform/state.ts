// A local server's state folder.
import { once } from 'node:events';
import { constants, openSync } from 'node:fs';
import { mkdir, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const MACOS_O_EXLOCK = 0x20;
const EMPTY_DATABASE_BYTES = 4096;

/** Two servers on one folder would each have their own object for a game, and overwrite each other's guesses. */
export async function lockState(state: string, port: number): Promise<void> {
  const note = join(state, 'server.lock');
  const unwritable = ({ code }: NodeJS.ErrnoException): never => {
    throw new Error(`Cannot write to the folder ${state} (${code}). Please choose another with --state.`);
  };
  await mkdir(state, { recursive: true }).catch(unwritable);

  const holder = async (): Promise<number[]> =>
    (await readFile(note, 'utf8').catch(() => '')).split(' ').map(Number);

  // A server that was killed a moment ago may still be letting go.
  for (let tries = 0; tries < 20; tries++) {
    const [pid, itsPort] = await holder();
    // Version 0.1 takes no lock, and only leaves the note. Either number may since have passed to another program.
    const isHeld = pid && itsPort && itsPort !== port && isRunning(pid) && (await isInUse(itsPort));
    if (!isHeld && (await tryLock(state))) return writeFile(note, `${process.pid} ${port}`).catch(unwritable);
    await sleep(100);
  }
  const [, otherPort] = await holder();
  const other = otherPort ? `The server on port ${otherPort}` : 'Another server';
  throw new Error(`${other} is using ${state}. Please choose another folder with --state.`);
}

/** Node has no flock, but the system frees each of these when the process ends, however it ends. */
async function tryLock(folder: string): Promise<boolean> {
  const { dev, ino } = await stat(folder, { bigint: true });
  const socket = `${process.platform === 'win32' ? '\\\\.\\pipe\\' : '\0'}hangman-${dev}-${ino}`;
  try {
    if (process.platform === 'darwin') openSync(folder, MACOS_O_EXLOCK | constants.O_NONBLOCK);
    else await once(createServer().unref().listen(socket), 'listening');
    return true;
  } catch {
    return false;
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

function isInUse(port: number): Promise<boolean> {
  return new Promise((answer) => {
    const probe = createServer().on('error', () => answer(true));
    probe.listen(port, '127.0.0.1', () => probe.close(() => answer(false)));
  });
}

/** An expired game deletes its data, but workerd keeps the empty database. Call this before workerd starts. */
export async function removeExpiredGames(state: string): Promise<void> {
  const folder = join(state, 'v3/do');
  const names = new Set(await readdir(folder, { recursive: true }).catch(() => []));
  for (const name of names) {
    // A database with a log beside it may have all its data there.
    if (!/[0-9a-f]{64}\.sqlite$/.test(name) || names.has(`${name}-wal`)) continue;
    if ((await stat(join(folder, name))).size <= EMPTY_DATABASE_BYTES) await rm(join(folder, name));
  }
}
