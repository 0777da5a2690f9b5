import type { GameView } from '../../worker/contract/schemas.ts';
import { incorrectOf } from '../../worker/engine/pattern.ts';
import { patternAfter, type Step, spellFamilies } from '../../worker/engine/walk.ts';
import type { Lesson } from './lesson.ts';

interface Explanation {
  length: number;
  /** The number of words at the start. */
  size: number;
  turns: ExplainedTurn[];
  /** Set if the guesses win the game. */
  word: string | null;
  remaining: string[];
  game: GameView | undefined;
}

interface ExplainedTurn {
  guess: string;
  /** Largest first. */
  families: { pattern: string; size: number; kept: boolean; words: string[] }[];
  pattern: string;
  incorrect: string[];
  largest: boolean;
}

export function asJson({ start, steps, remaining, isWon, game }: Lesson): Explanation {
  const words = remaining.spell();
  return {
    length: start.length,
    size: start.size,
    turns: steps.map(explainTurn),
    word: isWon ? (words[0] ?? null) : null,
    remaining: words,
    game,
  };
}

function explainTurn(step: Step): ExplainedTurn {
  return {
    guess: step.letter,
    families: [...spellFamilies(step)].map(([positions, words]) => ({
      pattern: patternAfter(step, positions),
      size: words.length,
      kept: positions === step.positions,
      words,
    })),
    pattern: patternAfter(step),
    incorrect: incorrectOf(step.before.alphabet, step.turns),
    largest: step.isLargest,
  };
}
