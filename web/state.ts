import type { GameView } from '../worker/contract/schemas.ts';

/** Something that the player has asked for, and that takes the server. */
export type Step =
  | { readonly kind: 'start' }
  | { readonly kind: 'open'; readonly id: string }
  | { readonly kind: 'resign' }
  | Guess;

export interface Guess {
  readonly kind: 'guess';
  readonly typed: string;
  /** A retry or a double tap. If the server calls it a repeat, the player still wants the first answer. */
  readonly isResent: boolean;
}

/** What the page has to say. Each new one is announced, even if its words are the same. */
export type Notice =
  | { readonly kind: 'plain'; readonly text: string }
  /** Said with the state of the game, or replaced by its ending. */
  | { readonly kind: 'news'; readonly text: string }
  /** The step is sent again only if the player presses Try again. */
  | { readonly kind: 'failure'; readonly text: string; readonly step: Step };

/** All that the screen shows of play. */
export interface State {
  /** The game that the address names. */
  readonly game: GameView | undefined;
  /** In the order asked for. The first is on its way to the server. */
  readonly waiting: readonly Step[];
  readonly notice: Notice;
  readonly isAskingToGiveUp: boolean;
}

export const plain = (text: string): Notice => ({ kind: 'plain', text });
export const news = (text = 'Guess a letter.'): Notice => ({ kind: 'news', text });

export function isLoading({ waiting: [step] }: State): boolean {
  return step?.kind === 'start' || step?.kind === 'open';
}

/** The old game is hidden while a new one loads, and is back if that fails. */
export function shownGame(state: State): GameView | undefined {
  return isLoading(state) ? undefined : state.game;
}

export function isOutOfMisses({ incorrect, maxMisses }: GameView): boolean {
  return incorrect.length === maxMisses;
}
