import type { Alphabet } from './alphabet.ts';
import { MISS, type Positions, type Turn } from './types.ts';

export const BLANK = '_';

/** The partial solution that these answers spell, such as `_e__`. */
export function patternOf(length: number, turns: readonly Turn[]): string {
  let pattern = '';
  for (let position = 1 << (length - 1); position > 0; position >>= 1) {
    pattern += turns.find(({ positions }) => positions & position)?.letter ?? BLANK;
  }
  return pattern;
}

/** Whether no blank is left. */
export function isSolved(length: number, turns: readonly Turn[]): boolean {
  return turns.reduce((shown, { positions }) => shown | positions, 0) === 2 ** length - 1;
}

export function countMisses(turns: readonly Turn[]): number {
  return turns.filter(({ positions }) => positions === MISS).length;
}

/** The letters that missed, in the alphabet's order. */
export function incorrectOf({ keys }: Alphabet, turns: readonly Turn[]): string[] {
  return turns
    .filter(({ positions }) => positions === MISS)
    .map(({ letter }) => letter)
    .sort((a, b) => keys.indexOf(a) - keys.indexOf(b));
}

export function positionsIn(text: string, letter: string): Positions {
  let positions = 0;
  for (const one of text) positions = (positions << 1) | (one === letter ? 1 : 0);
  return positions;
}
