import { networkInterfaces } from 'node:os';
import { Command, InvalidArgumentError } from 'commander';
import { buildEntries, type Entries } from '../dictionary/entries.ts';
import { invitation } from './invitation.ts';
import { loadLists } from './lists.ts';
import { DEFAULT_PORT, dictionaryOption, upTo } from './options.ts';
import { startServer } from './platform/server.ts';
import { STOP_SIGNALS } from './platform/wrangler.ts';

export const serveCommand = new Command('serve')
  .description('run the game on this computer')
  .option('--port <number>', 'the port to listen on', upTo(65_535), DEFAULT_PORT)
  .option('--host <address>', 'the address to listen on; 0.0.0.0 lets other devices play', host, '127.0.0.1')
  .addOption(dictionaryOption())
  .option('--state <folder>', 'where words and games are kept', '.hangman')
  .action(serve);

interface ServeOptions {
  port: number;
  host: string;
  dictionary?: string[];
  state: string;
}

async function serve({ dictionary, ...options }: ServeOptions): Promise<void> {
  // Before Miniflare adds listeners of its own, which exit with another code. Its exit hook ends workerd.
  for (const signal of STOP_SIGNALS) process.on(signal, () => process.exit());
  const entries = async (): Promise<Entries> => buildEntries(await loadLists(dictionary));
  const server = await startServer({ ...options, entries, log: console.error });
  console.log(invitation(server.url, networkInterfaces(), process.stdout.isTTY));

  await server.ended;
  await server.stop();
  throw new Error('The server stopped unexpectedly. Its games are kept, so please start it again.');
}

/** An empty host would listen everywhere, so only what can stand in a link is taken. */
function host(text: string): string {
  const address = text.replace(/^\[(.*)\]$/, '$1');
  const inLink = address.includes(':') ? `[${address}]` : address;
  if (/^[\w.:-]+$/.test(address) && URL.canParse(`http://${inLink}`)) return address;
  throw new InvalidArgumentError('Please give an address alone, such as 192.168.1.20, or 0.0.0.0 for all.');
}
