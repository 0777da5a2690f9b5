// The assignment's console loop, over the API.
import { createInterface } from 'node:readline';
import { type Client, isProblem } from '../../worker/contract/client.ts';
import type { GameView, GuessReply } from '../../worker/contract/schemas.ts';
import { counted, endingOf, printable, spaced } from '../../worker/contract/text.ts';

const GIVE_UP = 'give up';
/** A line this long is as wrong as any longer one, and cannot be too large to send. */
const LONGEST_SENT = 16;

type Move = Omit<GuessReply, 'result'>;

/** Plays until the game or the input ends, and gives the game as it then stands. */
export async function playTurns(api: Client, start: GameView, prompt: Prompt): Promise<GameView> {
  const hint = prompt.isTerminal && start.word === null ? ` Type "${GIVE_UP}" to see it.` : '';
  console.log(`The word has ${counted(start.pattern.length, 'letter')}.${hint}`);

  let { game, message } = ended(start);
  while (game.status === 'playing') {
    show(game);
    const line = await prompt.ask('Guess a letter: ');
    if (line === undefined) return game;
    const isGivingUp = prompt.isTerminal && line.toLowerCase() === GIVE_UP;
    ({ game, message } = isGivingUp ? ended(await api.resign(game.id)) : await guess(api, game, line));
    if (game.status === 'playing') console.log(printable(message));
  }
  show(game);
  console.log(printable(`${message} Misses: ${game.incorrect.length}.`));
  return game;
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

/** Asks the player questions. A terminal does its own line editing, so typed and piped input take one path. */
export class Prompt {
  readonly isTerminal = process.stdin.isTTY === true;
  readonly #lines = createInterface({ input: process.stdin, crlfDelay: Infinity })[Symbol.asyncIterator]();

  /** The answer with its spaces tidied, or nothing once the input has ended. */
  async ask(question: string): Promise<string | undefined> {
    process.stdout.write(question);
    const { done, value } = await this.#lines.next();
    if (done) return undefined;
    if (!this.isTerminal) console.log();
    return value.trim().replace(/\s+/g, ' ');
  }

  async confirm(question: string): Promise<boolean> {
    let answer = await this.ask(`${question} (y/n) `);
    while (answer !== undefined && !/^(y|yes|n|no)$/i.test(answer))
      answer = await this.ask('Please type y or n: ');
    return /^y/i.test(answer ?? '');
  }

  /** An open pipe would keep the process waiting. */
  close(): void {
    process.stdin.destroy();
  }
}
