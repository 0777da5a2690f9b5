import { networkInterfaces } from 'node:os';
import { Command, InvalidArgumentError } from 'commander';
import { columnOption, DEFAULT_PORT, dictionaryOption, upTo, type WordOptions } from '../options.ts';
import { startServer } from '../runtime/start.ts';
import { onStopSignal } from '../runtime/workerd.ts';
import { invitation, offerOf } from './invitation.ts';

export const serveCommand = new Command('serve')
  .description('run the game on this computer')
  .option('--port <number>', 'the port to listen on', upTo(65_535), DEFAULT_PORT)
  .option('--host <address>', 'the address to listen on; 0.0.0.0 lets other devices play', host, '127.0.0.1')
  .addOption(dictionaryOption)
  .addOption(columnOption)
  .option('--state <folder>', 'where words and games are kept', '.hangman')
  .action(serve);

async function serve(options: WordOptions & { port: number; host: string; state: string }): Promise<void> {
  onStopSignal(() => process.exit());
  const server = await startServer({ ...options, log: console.error });
  console.error(offerOf(server.lists));
  console.log(invitation(server.url, networkInterfaces(), process.stdout.isTTY));
  await server.crashed;
  process.exit(1);
}

/** An empty host would listen everywhere, so only what can stand in a link is taken. */
function host(text: string): string {
  const address = text.replace(/^\[(.*)\]$/, '$1');
  const inLink = address.includes(':') ? `[${address}]` : address;
  if (/^[\w.:-]+$/.test(address) && URL.canParse(`http://${inLink}`)) return address;
  throw new InvalidArgumentError('Please give an address alone, such as 192.168.1.20, or 0.0.0.0 for all.');
}
