// Players read this help too, so none of it gives the game away.
import { Command, InvalidArgumentError, Option } from 'commander';
import { DEFAULT_DICTIONARY } from '../dictionary/read.ts';
import { DIFFICULTIES, MAX_MISSES, MAX_WORD_LENGTH } from '../worker/engine/types.ts';
import { deploy } from './deploy.ts';
import { explain } from './explain.ts';
import { play } from './play.ts';
import { serve } from './serve.ts';
import { printable } from './text.ts';

const DEFAULT_PORT = 8787;

function upTo(most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Please give a whole number from 1 to ${most}.`);
  };
}

function webAddress(text: string): string {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return text;
  throw new InvalidArgumentError('Please give an address that starts with http:// or https://.');
}

function letters(text: string): string[] {
  const joined = text.replace(/[\s,]/g, '');
  if (/^[A-Za-z]+$/.test(joined)) return [...joined.toLowerCase()];
  throw new InvalidArgumentError('Please give letters from a to z, such as "eta".');
}

const dictionary = new Option('--dictionary <file>', 'a word file, one word a line').default(
  DEFAULT_DICTIONARY,
  'common English words',
);

const program = new Command('hangman')
  .description('Guess the word, one letter at a time.')
  .configureOutput({ outputError: (message, write) => write(`${printable(message)}\n`) });

program
  .command('serve')
  .description('run the game on this computer')
  .option('--port <number>', 'the port to listen on', upTo(65_535), DEFAULT_PORT)
  .addOption(dictionary)
  .option('--state <folder>', 'where words and games are kept', '.hangman')
  .action(serve);

program
  .command('play')
  .description('play in the terminal')
  .option('--url <url>', 'the address of the game', webAddress, `http://127.0.0.1:${DEFAULT_PORT}`)
  .option('--length <number>', 'letters in the word (default: random)', upTo(MAX_WORD_LENGTH))
  .addOption(
    new Option('--difficulty <level>', 'how hard the game is').choices(DIFFICULTIES).default('normal'),
  )
  .option('--max-misses <number>', 'lose on this many misses (default: no limit)', upTo(MAX_MISSES))
  .action(play);

program
  .command('explain')
  .description('go through a game turn by turn, for teachers')
  .requiredOption('--length <number>', 'letters in the word', upTo(MAX_WORD_LENGTH))
  .requiredOption('--guesses <letters>', 'the guesses in order, such as "eta"', letters)
  .addOption(dictionary)
  .option('--json', 'print everything, as JSON')
  .action(explain);

program
  .command('deploy')
  .description('publish the game on your Cloudflare account')
  .addOption(dictionary)
  .option('--words-only', 'load the word file into a game that is already published')
  .option('--dry-run', 'build and check everything, but publish nothing')
  .action(deploy);

// A reader such as `head` may stop early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

try {
  await program.parseAsync();
} catch (error) {
  console.error(printable((error as Error).message));
  process.exitCode = 1;
}
