// A local server needs a port and a state folder to itself.
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { join } from 'node:path';

export const HOST = '127.0.0.1';

export async function checkPort(port: number): Promise<void> {
  const code = await listenError(port);
  if (code === undefined) return;
  const cause = code === 'EADDRINUSE' ? 'is already in use' : `cannot be opened (${code})`;
  throw new Error(`Port ${port} ${cause}. Please choose another with --port.`);
}

/** Two servers on one folder would each have their own object for a game, and overwrite each other's guesses. */
export async function claimState(state: string, port: number): Promise<void> {
  const file = join(state, 'server.lock');
  const [otherPid, otherPort] = (await readFile(file, 'utf8').catch(() => '')).split(' ').map(Number);
  // A crash leaves the file behind, and either number alone may since have passed to another program.
  if (otherPid && otherPort && isRunning(otherPid) && (await listenError(otherPort))) {
    throw new Error(
      `The server on port ${otherPort} is using ${state}. Please choose another folder with --state.`,
    );
  }

  try {
    await mkdir(state, { recursive: true });
    await writeFile(file, `${process.pid} ${port}`);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new Error(`Cannot write to the folder ${state} (${code}). Please choose another with --state.`);
  }
  process.on('exit', () => rmSync(file, { force: true }));
}

async function listenError(port: number): Promise<string | undefined> {
  const probe = createServer().listen(port, HOST);
  try {
    await once(probe, 'listening');
    await once(probe.close(), 'close');
  } catch (error) {
    return (error as NodeJS.ErrnoException).code;
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
