import { mkdtempSync, rmSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildEntries, type Entries } from '../../dictionary/entries.ts';
import { DEFAULT_DICTIONARY, readWordFile } from '../../dictionary/read.ts';
import { isServing } from '../api.ts';
import { DEFAULT_PORT } from '../options.ts';
import { startServer } from '../platform/server.ts';

export interface Server {
  url: string;
  /** A private server ends with the command, and its games with it. */
  isPrivate: boolean;
  leave(): Promise<void>;
}

const HOST = '127.0.0.1';

/** The server named; or else `hangman serve`, if it is running on its usual port; or else a private one. */
export async function findServer(named: string | undefined): Promise<Server> {
  const url = named ?? `http://${HOST}:${DEFAULT_PORT}`;
  if (named || (await isServing(url))) return { url, isPrivate: false, leave: async () => {} };

  const state = mkdtempSync(join(tmpdir(), 'hangman-play-'));
  process.on('exit', () => rmSync(state, { recursive: true, force: true, maxRetries: 3 }));
  // By default these signals end a process without its exit event.
  for (const name of ['SIGHUP', 'SIGTERM'] as const)
    process.once(name, () => process.exit(128 + constants.signals[name]));

  const entries = async (): Promise<Entries> => buildEntries([await readWordFile(DEFAULT_DICTIONARY)]);
  const server = await startServer({ host: HOST, port: 0, state, entries, log: () => {} });
  return { url: server.url, isPrivate: true, leave: server.stop };
}
