import type { GameView } from '../worker/contract/schemas.ts';
import { lowerCase } from '../worker/engine/alphabet.ts';

export type Keys = Pick<GameView, 'alphabet' | 'language'>;

/** A letter stays small if its capital would be read as something else, as ß would as SS. */
export function capitalOf(letter: string, language: string): string {
  const capital = letter.toLocaleUpperCase(language);
  return lowerCase(capital, language) === letter ? capital : letter;
}

export function withoutAccent(letter: string): string {
  return letter.normalize('NFD').charAt(0);
}

/** The key that a typed letter stands for, if the game takes it. */
export function keyOf(typed: string, { alphabet, language }: Keys): string {
  const letter = lowerCase(typed, language);
  const isSame = new Intl.Collator(language, { sensitivity: 'base' }).compare;
  return alphabet.includes(letter)
    ? letter
    : ([...alphabet].find((key) => isSame(key, letter) === 0) ?? letter);
}
