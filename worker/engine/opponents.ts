import { largestFamily } from './families.ts';
import { cruelFamily } from './hard.ts';
import { drawWord } from './random.ts';
import type { Difficulty, Family, GameState, Random } from './types.ts';
import type { Words } from './words.ts';

export interface Opponent {
  /** Chooses, from all the words of the game's length, those that it starts with. */
  open(words: Words, random: Random): Words;
  /** Answers a guess by choosing one family of the remaining words. */
  answer(words: Words, letter: string, state: GameState, random: Random): Family;
}

const everyWord: Opponent['open'] = (words) => words;

export const OPPONENTS: Record<Difficulty, Opponent> = {
  // One word makes one family, so the same rule plays ordinary hangman.
  easy: { open: drawWord, answer: largestFamily },
  normal: { open: everyWord, answer: largestFamily },
  hard: { open: everyWord, answer: cruelFamily },
};
