// The one rule for what a key of a real keyboard means.
import type { Keys } from '../screen/keyboard.ts';
import { isCharacter, isShortcut, type Key, withAccent } from './characters.ts';

/** Enter waits this long, so that it does not wipe a result that the player has yet to read. */
const PAUSE_MS = 1000;

export type Meaning =
  /** The browser does what it does on any page, such as pressing the button that has the focus. */
  | { readonly kind: 'browser' }
  /** The browser looks for this text among a field's options. */
  | { readonly kind: 'search'; readonly text: string }
  /** What was typed may not be a letter. */
  | { readonly kind: 'guess'; readonly typed: string }
  | { readonly kind: 'next game' | 'try again' | 'say no' | 'other answer' | 'nothing' };

/** The control that has the focus, and what has happened there since the focus came. */
export interface Focus {
  /** A `key` is one of those on the screen. */
  readonly on: 'nothing' | 'key' | 'field' | 'button or link';
  /** Whether it was clicked or tapped. */
  readonly isPointedAt: boolean;
  readonly hasTyped: boolean;
  /** For a field: whether a choice was made, the labels of its options, and the text that it is looking for. */
  readonly hasChoice: boolean;
  readonly options: readonly string[];
  readonly search: string;
}

export interface Situation {
  readonly isDialogOpen: boolean;
  readonly isAsking: boolean;
  /** Whether a game is in play, or on its way. */
  readonly isInPlay: boolean;
  /** Whether Try again is on offer. */
  readonly hasFailed: boolean;
  readonly msSinceResult: number;
  readonly msSinceTyping: number;
  readonly followsDeadKey: boolean;
  readonly keys: Keys;
  readonly focus: Focus;
}

export function meaningOf(key: Key, situation: Situation): Meaning {
  if (situation.isDialogOpen || key.isComposing || isShortcut(key)) return { kind: 'browser' };
  if (isCharacter(key)) return ofCharacter(key, situation);
  if (situation.isAsking) return inQuestion(key, situation.focus);
  return key.key === 'Enter' ? ofEnter(key, situation) : { kind: 'browser' };
}

function ofCharacter({ key, repeat }: Key, { focus, isAsking, followsDeadKey, keys }: Situation): Meaning {
  if (isSearch(key, focus)) return { kind: 'search', text: focus.search + key };
  // A player who types "no" in answer to a question does not mean to guess N and O.
  if (isAsking || repeat) return { kind: 'nothing' };
  return { kind: 'guess', typed: followsDeadKey ? withAccent(key, keys) : key };
}

/** Typing in a field finds an option. Once the choice is made, a letter that spells no more of it is a guess. */
function isSearch(character: string, { on, isPointedAt, hasChoice, options, search }: Focus): boolean {
  if (on !== 'field') return false;
  const isChosen = isPointedAt || hasChoice;
  if (!isChosen || !/\p{L}/u.test(character)) return true;
  const text = (search + character).toLowerCase();
  return search !== '' && options.some((label) => label.toLowerCase().startsWith(text));
}

function inQuestion({ key }: Key, focus: Focus): Meaning {
  if (key === 'Escape') return { kind: 'say no' };
  // Tab would otherwise go from No to the key A, where Enter plays a letter.
  if (key === 'Tab') return { kind: 'other answer' };
  // The space of "no thanks" would press No, and the letters after it would be played.
  return { kind: key === ' ' && focus.hasTyped ? 'nothing' : 'browser' };
}

function ofEnter({ repeat }: Key, situation: Situation): Meaning {
  const { focus, isInPlay, hasFailed, msSinceResult, msSinceTyping } = situation;
  const hasUse = focus.on === 'key' ? isInPlay : focus.on !== 'nothing';
  if (hasUse && !focus.isPointedAt) return { kind: 'browser' };

  const hasPaused = !repeat && msSinceResult >= PAUSE_MS && msSinceTyping >= PAUSE_MS;
  if (isInPlay || !hasPaused) return { kind: 'nothing' };
  // A game that failed to load may be unfinished, and a new one would leave it lost.
  return { kind: hasFailed ? 'try again' : 'next game' };
}
