import type { GameView, GuessReply } from '../worker/contract/schemas.ts';
import { ApiError, api } from './api.ts';
import { showBoard } from './board.ts';
import { offerRetry, report, say } from './notice.ts';
import { Queue, type Task } from './queue.ts';
import { chosenSettings, loadSettings } from './settings.ts';

/** One game on the screen. Moves reach the server in the order made, however fast they come. */
export class Table {
  readonly #queue = new Queue((error) => offerRetry(error.message));
  #game: GameView | undefined;

  /** Starts a new game, and passes on its id. */
  start(onStarted: (id: string) => void): void {
    this.#add(async (signal) => {
      const note = await loadSettings();
      signal.throwIfAborted();
      const game = await api.create(chosenSettings(), signal);
      onStarted(game.id);
      this.#show(game, `${note ?? `The word has ${game.pattern.length} letters.`} Guess a letter.`);
    });
  }

  open(id: string): void {
    this.#add(async (signal) => this.#show(await api.read(id, signal), 'Guess a letter.'));
    // The game does not need the settings, and starting the next one asks for them again.
    loadSettings().catch(() => {});
  }

  guess(character: string): void {
    this.#move(async (game, signal) => {
      if (!/^[A-Za-z]$/.test(character)) return say('Please try again with a letter from a to z.');
      const reply = await api.guess(game.id, character, signal);
      this.#show(reply.game, messageFor(character.toLowerCase(), game, reply));
    });
  }

  giveUp(): void {
    // Unlike a letter, this is not kept for a game that is still loading.
    if (this.#game) this.#move(async ({ id }, signal) => this.#show(await api.resign(id, signal)));
  }

  /** Catches up with moves made in another tab or on another device. */
  async refresh(): Promise<void> {
    const game = this.#game;
    if (game?.status !== 'playing') return;
    // The player did not ask for this, so it holds up no move, and a failure is not worth a message.
    const now = await api.read(game.id).catch(() => game);
    if (JSON.stringify(now) === JSON.stringify(game)) return;
    this.#move(async (current) => {
      if (current === game) this.#show(now, 'Guess a letter.');
    });
  }

  retry(): void {
    say('Trying again…');
    void this.#queue.run();
  }

  /** Drops whatever is still waiting or on its way, and clears the screen. */
  leave(): void {
    this.#queue.cancel();
    showBoard(undefined);
    say('Loading…');
  }

  /** Queues something that only makes sense if, when its turn comes, the game is still in play. */
  #move(move: (game: GameView, signal: AbortSignal) => Promise<void>): void {
    this.#add(async (signal) => {
      const game = this.#game;
      if (game?.status !== 'playing') return;
      try {
        await move(game, signal);
      } catch (error) {
        // 409: the game was finished somewhere else.
        if (!(error instanceof ApiError && error.status === 409)) throw error;
        this.#show(await api.read(game.id, signal));
      }
    });
  }

  /** A fault that may pass stalls the queue until a retry. A firm refusal ends the game on this screen. */
  #add(task: Task): void {
    this.#queue.add(async (signal) => {
      try {
        await task(signal);
      } catch (error) {
        if (!(error instanceof ApiError) || error.mayPass) throw error;
        this.#game = undefined;
        showBoard(undefined);
        say(
          error.status === 404
            ? 'This game has expired, or the link is wrong. Press New game to play.'
            : 'Those settings are no longer on offer. Please choose others.',
        );
      }
    });
  }

  #show(game: GameView, text = ''): void {
    this.#game = game;
    showBoard(game);
    report(game, text);
  }
}

/** After a lost reply, the server calls the retry a repeat, though the player has yet to hear the result. */
function messageFor(letter: string, before: GameView, { result, message, game }: GuessReply): string {
  if (result !== 'repeat' || before.pattern.includes(letter) || before.incorrect.includes(letter))
    return message;
  return game.pattern.includes(letter)
    ? `Yes, "${letter}" is in the word.`
    : `Sorry, there is no "${letter}".`;
}
