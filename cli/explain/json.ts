// A lesson for a script. docs/teaching.md describes the fields.
import type { Lesson } from './lesson.ts';
import { type Step, spellFamilies } from './walk.ts';

export function asJson({ start, steps, remaining, isWon, game, verdict }: Lesson): string {
  const words = remaining.spell();
  return JSON.stringify({
    length: start.length,
    size: start.size,
    turns: steps.map(explainTurn),
    word: isWon ? words[0] : null,
    remaining: words,
    game,
    correct: verdict?.isCorrect,
    notes: verdict?.notes,
  });
}

function explainTurn(step: Step): object {
  const spelled = spellFamilies(step);
  const families = step.families.map(({ positions, pattern, size, isKept }) => {
    return { pattern, size, kept: isKept, words: spelled.get(positions) };
  });
  const { letter, pattern, incorrect, shortfall } = step;
  return { guess: letter, families, pattern, incorrect, largest: shortfall === 0 };
}
