import { MISS, type Turn } from './types.ts';

const BLANK = '_';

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

/** The letters that missed, sorted. */
export function missesOf(turns: readonly Turn[]): string[] {
  return turns
    .filter(({ positions }) => positions === MISS)
    .map(({ letter }) => letter)
    .sort();
}
