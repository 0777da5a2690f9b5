export const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';

/** A word's positions must fit the non-negative part of a 32-bit integer. */
export const MAX_WORD_LENGTH = 31;

/** A word holds at least one letter, so no game can have more misses than this. */
export const MAX_MISSES = 25;

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export type Status = 'playing' | 'won' | 'lost';

/** Where a letter stands in a word, read as binary: `e` stands in `heal` at 0b0100. */
export type Positions = number;

/** The positions of a letter that is not in the word. */
export const MISS: Positions = 0;

/** The words that hold a guessed letter at the same positions. */
export interface Family {
  readonly positions: Positions;
  readonly size: number;
}

/** A guess and the answer that it was given. */
export interface Turn {
  readonly letter: string;
  readonly positions: Positions;
}

export interface Settings {
  readonly difficulty: Difficulty;
  readonly maxMisses: number | null;
}

/** All that must be remembered of a game. The remaining words follow from it. */
export interface GameState extends Settings {
  readonly length: number;
  readonly seed: number;
  readonly turns: readonly Turn[];
  /** The word shown to the player, or null while play goes on. */
  readonly word: string | null;
}

/** Gives a number in [0, 1) at each call. */
export type Random = () => number;
