/** A word's positions must fit the non-negative part of a 32-bit integer. */
export const MAX_WORD_LENGTH = 31;

/** The highest miss limit. With no limit, a game in a long alphabet can have more misses. */
export const MAX_MISS_LIMIT = 25;

/** The most words that a game can be asked to avoid. */
export const MAX_AVOIDED = 50;

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** For the API, the page and the console alike. */
export const DEFAULT_DIFFICULTY: Difficulty = 'normal';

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

/** What came of a guess. `over` is a new letter in a finished game. */
export type GuessResult = 'hit' | 'miss' | 'repeat' | 'over';

/** Gives a number in [0, 1) at each call. */
export type Random = () => number;
