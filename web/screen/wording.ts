// Phrases that more than one part of the page uses.
import type { GameView } from '../../worker/contract/schemas.ts';
import { counted } from '../../worker/contract/text.ts';
import { lowerCase } from '../../worker/engine/alphabet.ts';
import { missesLeft } from '../stake.ts';

/** Joins those that are not empty. */
export function sentences(...all: string[]): string {
  return all.filter(Boolean).join(' ');
}

export function letterCount({ pattern }: GameView): string {
  return counted(pattern.length, 'letter');
}

export function misses(count: number): string {
  return counted(count, 'miss', 'misses');
}

export function missCount({ incorrect: { length }, maxMisses }: GameView): string {
  return maxMisses === null ? misses(length) : `${length} of ${misses(maxMisses)}`;
}

export function meltingIn(game: GameView): string {
  const left = missesLeft(game);
  return left > 0 ? `Melts in ${misses(left)}` : 'Melted';
}

/** The pattern as it should be read aloud. */
export function spokenPattern({ pattern, language }: GameView): string {
  return [...pattern].map((letter) => (letter === '_' ? 'blank' : capitalOf(letter, language))).join(', ');
}

/** A letter stays small if its capital would be read as something else, as ß would as SS. */
export function capitalOf(letter: string, language: string): string {
  const capital = letter.toLocaleUpperCase(language);
  return lowerCase(capital, language) === letter ? capital : letter;
}

export function titleCase(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}
