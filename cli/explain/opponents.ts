// What a lesson must know of whoever gave the answers. A new opponent needs an entry here.
import type { Difficulty } from '../../worker/engine/types.ts';
import { type Earlier, type Reason, reasonOnHard } from './hard.ts';
import type { Step } from './walk.ts';

/** One of this project's opponents, or a program that is being checked. */
export type Answerer = Difficulty | 'program';

type Manner = { readonly howItPlays: string } & (
  | { readonly keeps: 'its word' }
  /** To keep a smaller family is a fault. */
  | { readonly keeps: 'the largest'; readonly onTie: string }
  /** It has a reason for every turn that gave it a choice. */
  | {
      readonly keeps: 'its own choice';
      readonly reason: (step: Step, earlier: Earlier) => Reason | undefined;
    }
);

export const MANNERS: Record<Answerer, Manner> = {
  easy: {
    howItPlays:
      'On easy, the word was fixed all along. The families only show what each answer told the player.',
    keeps: 'its word',
  },
  normal: {
    howItPlays:
      'The computer has chosen no word. At each guess it keeps the largest family of words that still fit.',
    keeps: 'the largest',
    onTie: 'A tie goes to the fewest letters shown, then to blanks first.',
  },
  hard: {
    howItPlays:
      'The computer has chosen no word. On hard it opens at honest odds, and then looks ahead. So it may keep a family that is not the largest.',
    keeps: 'its own choice',
    reason: reasonOnHard,
  },
  program: {
    howItPlays: 'At each guess the program should keep the largest family. Either side of a tie is right.',
    keeps: 'the largest',
    onTie: 'A tie for the largest: either side is right.',
  },
};
