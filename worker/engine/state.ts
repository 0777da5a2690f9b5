import type { Difficulty, Turn } from './types.ts';
import type { WordSet } from './word-set.ts';

export interface Settings {
  readonly difficulty: Difficulty;
  readonly maxMisses: number | null;
  /** Words not to use, oldest first. */
  readonly avoid: readonly string[];
}

/** All that must be remembered of a game. The remaining words follow from it. */
export interface GameState extends Settings {
  readonly length: number;
  readonly seed: number;
  readonly turns: readonly Turn[];
  /** The word shown to the player, or null while play goes on. */
  readonly word: string | null;
}

export interface Game {
  readonly state: GameState;
  /** Every word of the game's length. */
  readonly bucket: WordSet;
  /** Those that the game may use, and that fit every answer so far. */
  readonly words: WordSet;
}
