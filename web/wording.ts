// Phrases that more than one part of the page uses.
import type { GameView } from '../worker/contract/schemas.ts';
import { capitalOf } from './letters.ts';

export function count(n: number, one: string, many = `${one}s`): string {
  return `${n} ${n === 1 ? one : many}`;
}

export function letterCount({ pattern }: GameView): string {
  return count(pattern.length, 'letter');
}

export function missCount({ incorrect: { length }, maxMisses }: GameView): string {
  return maxMisses === null
    ? count(length, 'miss', 'misses')
    : `${length} of ${count(maxMisses, 'miss', 'misses')}`;
}

/** The pattern as it should be read aloud. */
export function spokenPattern({ pattern, language }: GameView): string {
  return [...pattern].map((letter) => (letter === '_' ? 'blank' : capitalOf(letter, language))).join(', ');
}

export function titleCase(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}
