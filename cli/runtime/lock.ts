// The lock on a local server's state folder.
import { once } from 'node:events';
import { constants, openSync, statSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const MACOS_O_EXLOCK = 0x20;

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
  // A named pipe on Windows, and on Linux an abstract socket, which leaves no file behind.
  const prefix = process.platform === 'win32' ? '\\\\.\\pipe\\' : '\0';
  const socket = `${prefix}hangman-${dev}-${ino}`;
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
