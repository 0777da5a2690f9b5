import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { shortageBehind } from './shortage.ts';
import { GAMES_FOLDER } from './state.ts';

/**
 * A shortage is told once, in place of all the faults that follow from it. Until the server is up it is held
 * back, to be the reason that the start fails.
 */
export class FaultLog {
  shortage: string | undefined;
  isUp = false;
  readonly #state: string;
  readonly #log: (line: string) => void;

  constructor(state: string, log: (line: string) => void) {
    this.#state = state;
    this.#log = log;
  }

  report = (fault: string): void => {
    if (this.shortage) return;
    this.shortage = shortageBehind(fault, this.#state);
    if (!this.shortage) this.#log(this.#describe(fault));
    else if (this.isUp) this.#log(this.shortage);
  };

  #describe(fault: string): string {
    const games = join(this.#state, GAMES_FOLDER);
    if (!this.isUp || existsSync(games)) return fault;
    return `The folder ${games} has been deleted, with its games. Please start the server again.`;
  }
}
