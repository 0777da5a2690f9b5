// What a key types, in any layout.
import { lowerCase } from '../../worker/engine/alphabet.ts';
import type { Keys } from '../screen/keyboard.ts';

export type Key = Pick<
  KeyboardEvent,
  'key' | 'repeat' | 'isComposing' | 'metaKey' | 'ctrlKey' | 'altKey' | 'getModifierState'
>;

/** Longer names are of keys such as Tab, and a space presses a button. */
export function isCharacter({ key }: Key): boolean {
  return /^\S$/u.test(key);
}

/** One of these may come between a dead key and its letter. */
export function isModifier({ key }: Key): boolean {
  return /^(Shift|Alt|Control|CapsLock)/.test(key);
}

export function isShortcut(press: Key): boolean {
  const { key, metaKey, ctrlKey, altKey } = press;
  if (metaKey) return true;
  if (press.getModifierState('AltGraph')) return false;
  if (!altKey) return ctrlKey;
  // Windows may report AltGr as Ctrl with Alt, and a Mac types letters such as ß and å with Alt alone.
  const couldBeTyped = ctrlKey || /\p{Script=Latin}/u.test(key);
  return /\p{ASCII}/u.test(key) || !couldBeTyped;
}

/**
 * Outside a text field, some systems send the bare letter after a dead key, and never say which accent it had.
 * So n is ñ if that is the game's only such key. If there are several, this gives an accent, which plays nothing.
 */
export function withAccent(typed: string, { alphabet, language }: Keys): string {
  const letter = lowerCase(typed, language);
  const [only = typed, another] = [...alphabet].filter(
    (key) => key !== letter && key.normalize('NFD')[0] === letter,
  );
  return another ? '´' : only;
}
