// The assignment's console loop, over the API.
import { endingOf, messageSince } from '../../worker/contract/messages.ts';
import { lowerCase } from '../../worker/engine/alphabet.ts';
import { type AnyGame, Refused, readAnyGame, resignGame, sendGuess } from '../api.ts';
import { counted, printable, spaced } from '../text.ts';
import type { Prompt } from './prompt.ts';

const GIVE_UP = 'give up';
/** A line this long is as wrong as any longer one, and cannot be too large to send. */
const LONGEST_SENT = 16;

interface Move {
  game: AnyGame;
  message: string;
}

/** Plays until the game or the input ends, and gives the game as it then stands. */
export async function playTurns(server: string, start: AnyGame, prompt: Prompt): Promise<AnyGame> {
  const hint = prompt.isTerminal && start.word === null ? ` Type "${GIVE_UP}" to see it.` : '';
  console.log(`The word has ${counted(start.pattern.length, 'letter')}.${hint}`);

  let { game, message }: Move = { game: start, message: endingOf(start) };
  while (game.status === 'playing') {
    show(game);
    const line = await prompt.ask('Guess a letter: ');
    if (line === undefined) return game;
    const isGivingUp = prompt.isTerminal && line.toLowerCase() === GIVE_UP;
    ({ game, message } = isGivingUp
      ? ended(await resignGame(server, game.id))
      : await guess(server, game, line));
    if (game.status === 'playing') console.log(printable(message));
  }
  show(game);
  console.log(printable(message));
  return game;
}

async function guess(server: string, before: AnyGame, line: string): Promise<Move> {
  try {
    const reply = await sendGuess(server, before.id, line.slice(0, LONGEST_SENT));
    return {
      game: reply.game,
      message: messageSince(before, lowerCase(line, before.language ?? 'en'), reply),
    };
  } catch (error) {
    const code = error instanceof Refused ? error.code : undefined;
    if (code === 'invalid_letter') return { game: before, message: (error as Refused).message };
    // It was finished somewhere else.
    if (code === 'game_over') return ended(await readAnyGame(server, before.id));
    throw error;
  }
}

function ended(game: AnyGame): Move {
  return { game, message: endingOf(game) };
}

function show({ pattern, incorrect, maxMisses }: AnyGame): void {
  const limit = maxMisses === null ? '' : ` (${incorrect.length} of ${maxMisses})`;
  console.log(`\n${printable(spaced(pattern))}`);
  console.log(printable(`Incorrect letters: ${incorrect.join(' ') || 'none'}${limit}`));
}
