import type { GameView } from '../../worker/contract/schemas.ts';
import type { Answerer } from './opponents.ts';
import type { Verdict } from './verdict.ts';
import type { Walk } from './walk.ts';

/** A walk through a game, and what else is known of that game. */
export interface Lesson extends Walk {
  /** The name of the word list. */
  readonly list: string;
  readonly opponent: Answerer;
  /** Set if the game was read from a server. */
  readonly game?: GameView;
  /** Set for a program. */
  readonly verdict?: Verdict;
}
