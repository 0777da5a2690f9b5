// Goes through a game again, with all that the player did not see.
import { inKeys } from '../../worker/engine/alphabet.ts';
import { largestFirst } from '../../worker/engine/families.ts';
import { incorrectOf, isSolved, patternOf, positionsIn } from '../../worker/engine/pattern.ts';
import { type Family, MISS, type Positions, type Turn } from '../../worker/engine/types.ts';
import type { WordSet } from '../../worker/engine/word-set.ts';

/** A turn, and the choice that lay behind its answer. */
export interface Step extends Turn {
  /** Counted from 1. */
  readonly number: number;
  readonly result: 'hit' | 'miss';
  /** With `incorrect`, what the player sees after it. */
  readonly pattern: string;
  readonly incorrect: string[];
  readonly before: WordSet;
  /** Largest first. They are only counted: spelling them is left to whoever shows them. */
  readonly families: readonly (Family & { pattern: string; isKept: boolean })[];
  readonly kept: WordSet;
  /** How many more words the largest family has than the one kept. */
  readonly shortfall: number;
}

export interface Walk {
  readonly start: WordSet;
  readonly steps: readonly Step[];
  /** Empty if the last step's answer fits no word. */
  readonly remaining: WordSet;
  readonly isWon: boolean;
}

/**
 * Takes keys of the words' alphabet. No answer is ever taken back, so a game's last pattern holds them all; with
 * none, the rule answers. It passes over repeats, and stops at a win or when no word is left.
 */
export function walk(start: WordSet, letters: Iterable<string>, lastPattern?: string): Walk {
  const steps: Step[] = [];
  let words = start;

  for (const letter of new Set(letters)) {
    if (words.size === 0 || isSolved(start.length, steps)) break;
    const families = words.split(letter).sort(largestFirst);
    const [largest] = families as [Family];
    const positions = lastPattern ? positionsIn(lastPattern, letter) : largest.positions;
    const patternWith = (at: Positions): string =>
      patternOf(start.length, [...steps, { letter, positions: at }]);
    const kept = words.keep(letter, positions);
    steps.push({
      letter,
      positions,
      number: steps.length + 1,
      result: positions === MISS ? 'miss' : 'hit',
      pattern: patternWith(positions),
      incorrect: incorrectOf(start.alphabet, [...steps, { letter, positions }]),
      before: words,
      families: families.map((one) => ({
        ...one,
        pattern: patternWith(one.positions),
        isKept: one.positions === positions,
      })),
      kept,
      shortfall: largest.size - kept.size,
    });
    words = kept;
  }
  return { start, steps, remaining: words, isWon: words.size > 0 && isSolved(start.length, steps) };
}

/** The words of every family, in one pass. To `keep` each in turn would take a pass for each. */
export function spellFamilies({ before, letter, families }: Step): Map<Positions, string[]> {
  const spelled = new Map<Positions, string[]>(families.map(({ positions }) => [positions, []]));
  for (const word of before.spell())
    spelled.get(positionsIn(inKeys(before.alphabet, word) ?? '', letter))?.push(word);
  return spelled;
}

/** Up to `most` of the words, evenly spaced, so that they do not all start with the same letter. */
export function spellSome(words: WordSet, most: number): string[] {
  return words.sample(most, 0.5).spell();
}
