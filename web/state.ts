import type { GameView } from '../worker/contract/schemas.ts';
import { hasGuessed } from './memory/games.ts';

/** Something that the player has asked for, and that takes the server. */
export type Action =
  /** The game of a link, or else the tab's own. */
  | { readonly kind: 'open'; readonly id: string; readonly isLinked: boolean }
  /** Brings back an unfinished game, or else starts one. If the browser has lost the tab's game, that is tried first. */
  | { readonly kind: 'resume'; readonly lostId: string }
  /** The remark is said with the new game, or with the failure. */
  | { readonly kind: 'start'; readonly remark: string }
  /** Starts the next game. If the player has agreed to give this one up, it does so first. */
  | { readonly kind: 'leave'; readonly mayGiveUp: boolean }
  | { readonly kind: 'resign' }
  /** If the server calls a resent guess a repeat, the player still wants its first answer. */
  | { readonly kind: 'guess'; readonly typed: string; readonly isResent: boolean };

/** What the page has to say: a remark, and then the text. Each new one is announced, even if its words are the same. */
export type Notice = { readonly remark: string; readonly text: string } & (
  | { readonly kind: 'plain' }
  /** The text is said with the state of the game, or replaced by its ending. */
  | { readonly kind: 'news' }
  /** The action is sent again only if the player presses Try again. */
  | { readonly kind: 'failure'; readonly action: Action }
);

/** What the page asks about before it does it. */
export type Question = 'giveUp' | 'newGame' | 'clear';

/** All that the screen shows of play. */
export interface State {
  readonly game?: GameView;
  /** In the order asked for. The first is on its way to the server. */
  readonly waiting: readonly Action[];
  readonly notice: Notice;
  readonly question?: Question;
}

export const plain = (text: string): Notice => ({ kind: 'plain', remark: '', text });
export const news = (text = 'Guess a letter.', remark = ''): Notice => ({ kind: 'news', remark, text });

export function isLoading({ waiting: [action] }: State): boolean {
  return action !== undefined && action.kind !== 'guess' && action.kind !== 'resign';
}

/** The old game is hidden while a new one loads, and is back if that fails. */
export function shownGame(state: State): GameView | undefined {
  return isLoading(state) ? undefined : state.game;
}

/** Whether the record has the game as played, or soon will, so that to leave it is to lose it. */
export function isAtStake(state: State): boolean {
  const game = shownGame(state);
  return game?.status === 'playing' && (hasGuessed(game.id) || state.waiting.length > 0);
}
