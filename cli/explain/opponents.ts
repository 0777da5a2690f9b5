// What a lesson must know of whoever gave the answers. A new opponent needs an entry here.
import type { Difficulty } from '../../worker/engine/types.ts';
import { type Earlier, type Reason, reasonOnHard } from './hard.ts';
import type { Step } from './walk.ts';

/** One of this project's opponents, or a program that is being checked. */
export type Answerer = Difficulty | 'program';

interface Manner {
  readonly howItPlays: string;
  /** The reason for an answer that a rule of its own gave, whatever the families' sizes. */
  readonly ownRule?: (step: Step, earlier: Earlier) => Reason | undefined;
  /** What to say of its choice of a family. An opponent whose word is fixed at the start makes none. */
  readonly choice?: {
    readonly onTie: string;
    /** When it keeps a family that is not the largest: as a sentence, and as a note in a table. */
    readonly onSmaller: string;
    readonly inTable: string;
  };
}

const FAULT = { onSmaller: 'Fault: a smaller one is kept.', inTable: 'Fault' };

export const MANNERS: Record<Answerer, Manner> = {
  easy: {
    howItPlays:
      'On easy, the word was fixed all along. The families only show what each answer told the player.',
  },
  normal: {
    howItPlays:
      'The computer has chosen no word. At each guess it keeps the largest family of words that still fit.',
    choice: { onTie: 'A tie goes to the fewest letters shown, then to blanks first.', ...FAULT },
  },
  hard: {
    howItPlays:
      'The computer has chosen no word. On hard it opens at honest odds, and then looks ahead. So it may keep a family that is not the largest.',
    ownRule: reasonOnHard,
    // It does not claim to keep the largest family, so a smaller one is no fault.
    choice: {
      onTie: 'A tie for the largest.',
      onSmaller: 'Hard chooses a smaller one.',
      inTable: 'Its choice',
    },
  },
  program: {
    howItPlays: 'At each guess the program should keep the largest family. Either side of a tie is right.',
    choice: { onTie: 'A tie for the largest: either side is right.', ...FAULT },
  },
};
