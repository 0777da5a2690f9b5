import type { GameView } from '../worker/contract/schemas.ts';

/** Something that the player has asked for, and that takes the server. */
export type Action =
  /** With no id, it brings back an unfinished game, or else starts one. */
  | { readonly kind: 'open'; readonly id: string }
  /** The remark is said with the new game, or with the failure. */
  | { readonly kind: 'start'; readonly remark: string }
  | { readonly kind: 'resignAndStart' }
  | { readonly kind: 'resign' }
  /** If the server calls a resent guess a repeat, the player still wants its first answer. */
  | { readonly kind: 'guess'; readonly typed: string; readonly isResent: boolean };

/** What the page has to say. Each new one is announced, even if its words are the same. */
export type Notice =
  | { readonly kind: 'plain'; readonly text: string }
  /** Said with the state of the game, or replaced by its ending. */
  | { readonly kind: 'news'; readonly text: string }
  /** The action is sent again only if the player presses Try again. A remark is said first, and leaves that offer. */
  | { readonly kind: 'failure'; readonly text: string; readonly remark: string; readonly action: Action };

/** What the page asks about before it does it. */
export type Question = 'giveUp' | 'newGame' | 'clear';

/** All that the screen shows of play. */
export interface State {
  /** The game that the address names. */
  readonly game?: GameView;
  /** In the order asked for. The first is on its way to the server. */
  readonly waiting: readonly Action[];
  readonly notice: Notice;
  readonly question?: Question;
}

export const plain = (text: string): Notice => ({ kind: 'plain', text });
export const news = (text = 'Guess a letter.'): Notice => ({ kind: 'news', text });

export function isLoading({ waiting: [action] }: State): boolean {
  return action?.kind === 'open' || action?.kind === 'start' || action?.kind === 'resignAndStart';
}

/** The old game is hidden while a new one loads, and is back if that fails. */
export function shownGame(state: State): GameView | undefined {
  return isLoading(state) ? undefined : state.game;
}

export function isOutOfMisses({ incorrect, maxMisses }: GameView): boolean {
  return incorrect.length === maxMisses;
}
