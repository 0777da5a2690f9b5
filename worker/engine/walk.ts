// Goes through a game again, with all that the player did not see. The Worker itself never does.
import { inKeys } from './alphabet.ts';
import { largestFamily, largestFirst } from './families.ts';
import { isSolved, patternOf } from './pattern.ts';
import type { Family, Positions, Turn } from './types.ts';
import type { WordSet } from './word-set.ts';

/** A turn, and the choice that lay behind its answer. */
export interface Step extends Turn {
  /** The game so far, this turn included. */
  readonly turns: readonly Turn[];
  readonly before: WordSet;
  /** Largest first. They are only counted: spelling them is left to whoever shows them. */
  readonly families: readonly Family[];
  readonly kept: WordSet;
  /** Whether the family kept was as large as any. */
  readonly isLargest: boolean;
}

export interface Walk {
  readonly start: WordSet;
  readonly steps: readonly Step[];
  /** Empty if the last step's answer fits no word. */
  readonly remaining: WordSet;
  readonly isWon: boolean;
}

/** Where the answers of a walk come from. */
export type Answers = (words: WordSet, letter: string) => Positions;

export const byTheRule: Answers = (words, letter) => largestFamily(words, letter).positions;

/** No answer is ever taken back, so a game's last pattern holds them all. */
export function shownIn(pattern: string): Answers {
  return (_words, letter) => positionsIn(pattern, letter);
}

/** Takes keys of the words' alphabet. It passes over repeats, and stops at a win or when no word is left. */
export function walk(start: WordSet, letters: Iterable<string>, answers: Answers): Walk {
  const steps: Step[] = [];
  let turns: readonly Turn[] = [];
  let words = start;

  for (const letter of new Set(letters)) {
    if (words.size === 0 || isSolved(start.length, turns)) break;
    const positions = answers(words, letter);
    const families = words.split(letter).sort(largestFirst);
    const kept = words.keep(letter, positions);
    const isLargest = kept.size === families[0]!.size;
    turns = [...turns, { letter, positions }];
    steps.push({ letter, positions, turns, before: words, families, kept, isLargest });
    words = kept;
  }
  return { start, steps, remaining: words, isWon: isSolved(start.length, turns) };
}

/** What the player sees after the step, or would have seen had the letter stood at other positions. */
export function patternAfter(step: Step, positions: Positions = step.positions): string {
  return patternOf(step.before.length, step.turns.with(-1, { letter: step.letter, positions }));
}

/** The words of every family, in one pass. To `keep` each in turn would take a pass for each. */
export function spellFamilies({ before, letter, families }: Step): Map<Positions, string[]> {
  const spelled = new Map<Positions, string[]>(families.map(({ positions }) => [positions, []]));
  for (const word of before.spell()) {
    spelled.get(positionsIn(inKeys(before.alphabet, word)!, letter))!.push(word);
  }
  return spelled;
}

/** Up to `most` of the words, evenly spaced, so that they do not all start with the same letter. */
export function spellSome(words: WordSet, most: number): string[] {
  return words.sample(most, 0.5).spell();
}

function positionsIn(keys: string, letter: string): Positions {
  let positions = 0;
  for (const key of keys) positions = (positions << 1) | (key === letter ? 1 : 0);
  return positions;
}
