import { largestFamily } from './families.ts';
import { cruelFamily } from './hard.ts';
import { drawWord } from './random.ts';
import type { Game } from './state.ts';
import { type Difficulty, type Family, MISS, type Random } from './types.ts';
import type { WordSet } from './word-set.ts';

export interface Opponent {
  /** With no length asked for, it draws this many words, and plays the length of the shortest. */
  readonly draws: number;
  /** Chooses, from all the words of the game's length, those that it starts with. */
  open(words: WordSet, random: Random): WordSet;
  /** Answers a guess by choosing one family of the remaining words. */
  answer(game: Game, letter: string, random: Random): Family;
}

const everyWord: Opponent['open'] = (words) => words;

const keepLargest: Opponent['answer'] = ({ words }, letter) => {
  // No family can beat half of the words, and counting them is much quicker than a split.
  const lacking = words.size - words.countWith(letter);
  return 2 * lacking >= words.size ? { positions: MISS, size: lacking } : largestFamily(words, letter);
};

export const OPPONENTS: Record<Difficulty, Opponent> = {
  // One word makes one family, so the same rule plays ordinary hangman.
  easy: { draws: 1, open: drawWord, answer: keepLargest },
  normal: { draws: 1, open: everyWord, answer: keepLargest },
  // Short words are much harder, and choosing one gives nothing away.
  hard: { draws: 3, open: everyWord, answer: cruelFamily },
};
