// All that is known here of the files that workerd keeps in a state folder.
import { statSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { LIFETIME_MS } from '../../worker/game/record.ts';

export const GAMES_FOLDER = 'v3/do';

/** The part of a path that a database shares with its `-wal` and `-shm`. */
const DATABASE = /^.*-GameObject.\w+\.sqlite/;
const EMPTY_DATABASE_BYTES = 4096;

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

/**
 * A game's life starts at its first write. One whose alarm has run leaves an empty database, with no log.
 * This goes by the files' dates alone, so it would also delete a game to which a later release gave a longer life.
 */
function hasExpired(files: string[]): boolean {
  const found = files.flatMap((file) => statSync(file, { throwIfNoEntry: false }) ?? []);
  const isEmpty = found.length === 1 && found.every(({ size }) => size <= EMPTY_DATABASE_BYTES);
  return isEmpty || found.every(({ mtimeMs }) => mtimeMs <= Date.now() - LIFETIME_MS);
}
