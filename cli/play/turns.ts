// The assignment's console loop, over the API.
import { type Client, isProblem } from '../../web/client/client.ts';
import type { GameView, GuessReply } from '../../worker/contract/schemas.ts';
import { counted, endingOf, printable, spaced } from '../../worker/contract/text.ts';
import type { Prompt } from './prompt.ts';

const GIVE_UP = 'give up';
/** A line this long is as wrong as any longer one, and cannot be too large to send. */
const LONGEST_SENT = 16;

type Move = Omit<GuessReply, 'result'>;

/** Plays until the game or the input ends, and gives the game as it then stands. */
export async function playTurns(api: Client, start: GameView, prompt: Prompt): Promise<GameView> {
  const hint = prompt.isTerminal && start.word === null ? ` Type "${GIVE_UP}" to see it.` : '';
  console.log(`The word has ${counted(start.pattern.length, 'letter')}.${hint}`);

  // A game that is opened by its link may be over already.
  let move = ended(start);
  while (move.game.status === 'playing') {
    const { game } = move;
    show(game);
    const line = await prompt.ask('Guess a letter: ');
    if (line === undefined) return game;
    const isGivingUp = prompt.isTerminal && line.toLowerCase() === GIVE_UP;
    move = isGivingUp ? ended(await api.resign(game.id)) : await guess(api, game, line);
    if (move.game.status === 'playing') console.log(printable(move.message));
  }
  show(move.game);
  console.log(printable(`${move.message} Misses: ${move.game.incorrect.length}.`));
  return move.game;
}

async function guess(api: Client, before: GameView, line: string): Promise<Move> {
  try {
    return await api.guess(before, line.slice(0, LONGEST_SENT));
  } catch (error) {
    if (isProblem(error, 'invalid_letter')) return { game: before, message: (error as Error).message };
    // It was finished somewhere else.
    if (isProblem(error, 'game_over')) return ended(await api.read(before.id));
    throw error;
  }
}

function ended(game: GameView): Move {
  return { game, message: endingOf(game) };
}

function show({ pattern, incorrect, maxMisses }: GameView): void {
  const limit = maxMisses === null ? '' : ` (${incorrect.length} of ${maxMisses})`;
  console.log(`\n${printable(spaced(pattern))}`);
  console.log(printable(`Incorrect letters: ${incorrect.join(' ') || 'none'}${limit}`));
}
