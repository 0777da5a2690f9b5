import { createInterface } from 'node:readline';
import type { GameView, NewGameRequest } from '../worker/http/schemas.ts';
import { createGame, Refused, sendGuess } from './api.ts';
import { printable, spaced } from './text.ts';

/** The assignment's console loop, over the API. */
export async function play({ url, ...settings }: NewGameRequest & { url: string }): Promise<void> {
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
