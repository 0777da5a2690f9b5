import { createInterface } from 'node:readline';
import { Command, Option } from 'commander';
import type { GameView, NewGameRequest } from '../worker/contract/schemas.ts';
import { DIFFICULTIES, MAX_MISS_LIMIT, MAX_WORD_LENGTH } from '../worker/engine/types.ts';
import { createGame, Refused, sendGuess } from './api.ts';
import { DEFAULT_PORT, upTo, webAddress } from './options.ts';
import { printable, spaced } from './text.ts';

export const playCommand = new Command('play')
  .description('play in the terminal')
  .option('--url <url>', 'the address of the game', webAddress, `http://127.0.0.1:${DEFAULT_PORT}`)
  .option('--length <number>', 'letters in the word (default: random)', upTo(MAX_WORD_LENGTH))
  .addOption(
    new Option('--difficulty <level>', 'how hard the game is').choices(DIFFICULTIES).default('normal'),
  )
  .option('--max-misses <number>', 'lose on this many misses (default: no limit)', upTo(MAX_MISS_LIMIT))
  .action(play);

/** The assignment's console loop, over the API. */
async function play({ url, ...settings }: NewGameRequest & { url: string }): Promise<void> {
  process.once('SIGINT', () => {
    console.log('\nGoodbye.');
    process.exit(130);
  });

  let game = await createGame(url, settings);
  console.log(`The word has ${game.pattern.length} letters.`);
  ask(game);

  // The terminal does its own line editing, so typed and piped input take one path.
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    if (!process.stdin.isTTY) console.log();
    game = await takeTurn(url, game, line);
    if (game.status !== 'playing') break;
    ask(game);
  }

  if (game.status === 'playing') console.log(`\nGoodbye. To go on, open ${new URL(`/#${game.id}`, url)}`);
  // An open pipe would keep the process waiting.
  process.stdin.destroy();
}

async function takeTurn(url: string, game: GameView, line: string): Promise<GameView> {
  try {
    // Two characters are as wrong as a thousand, and cannot be too large to send.
    const reply = await sendGuess(url, game.id, line.trim().slice(0, 2));
    if (reply.game.status !== 'playing') show(reply.game);
    console.log(printable(reply.message));
    return reply.game;
  } catch (error) {
    if (!(error instanceof Refused && error.code === 'invalid_letter')) throw error;
    console.log(printable(error.message));
    return game;
  }
}

function show({ pattern, incorrect, maxMisses }: GameView): void {
  const limit = maxMisses === null ? '' : ` (${incorrect.length} of ${maxMisses})`;
  console.log(`\n${printable(spaced(pattern))}`);
  console.log(printable(`Incorrect letters: ${incorrect.join(' ') || 'none'}${limit}`));
}

function ask(game: GameView): void {
  show(game);
  process.stdout.write('Guess a letter: ');
}
