// Turns presses on a real keyboard into typed characters.
import { lowerCase } from '../../worker/engine/alphabet.ts';
import type { Keys } from '../screen/keyboard.ts';
import { isDialogOpen } from '../screen/share.ts';

/** How long a field goes on adding letters to its search. */
const SEARCH_MS = 1000;

let chosenField: EventTarget | null = null;
let search = { text: '', ends: 0 };
let followsDeadKey = false;

/** Passes on each character typed, in any layout. It may not be a letter. */
export function onTyped(keysShown: () => Keys, handle: (character: string) => void): void {
  for (const type of ['pointerdown', 'click', 'change']) {
    document.addEventListener(type, ({ target }) => {
      chosenField = (target as Element).closest('label')?.control ?? target;
    });
  }
  document.addEventListener('focusout', ({ target }) => {
    // A field stays the active element if it is the whole window that loses the focus.
    if (target === chosenField && target !== document.activeElement) chosenField = null;
    search.ends = 0;
  });

  document.addEventListener('keydown', (event) => {
    const isAccented = followsDeadKey;
    if (!/^(Shift|Alt|Control|CapsLock)/.test(event.key)) followsDeadKey = event.key === 'Dead';

    // Longer names are of keys such as Tab, and a space presses a button.
    if (!/^\S$/u.test(event.key) || event.repeat || event.isComposing || isShortcut(event)) return;
    if (isDialogOpen()) return;
    if (event.target instanceof HTMLSelectElement && isSearch(event.target, event)) return;
    // Or a field would change, and Firefox may open its find bar.
    event.preventDefault();
    handle(isAccented ? withAccent(event.key, keysShown()) : event.key);
  });
}

function isShortcut(event: KeyboardEvent): boolean {
  const { key, metaKey, ctrlKey, altKey } = event;
  if (metaKey) return true;
  if (event.getModifierState('AltGraph')) return false;
  if (!altKey) return ctrlKey;
  // Windows may report AltGr as Ctrl with Alt, and a Mac types letters such as ß and å with Alt alone.
  const couldBeTyped = ctrlKey || /\p{Script=Latin}/u.test(key);
  return /\p{ASCII}/u.test(key) || !couldBeTyped;
}

/** Typing in a field finds an option in it. Once the choice is made, a letter that spells no more of it is a guess. */
function isSearch(field: HTMLSelectElement, { key, timeStamp }: KeyboardEvent): boolean {
  const before = timeStamp < search.ends ? search.text : '';
  const text = before + key.toLowerCase();
  const goesOn =
    before !== '' && [...field.options].some(({ label }) => label.toLowerCase().startsWith(text));
  const isGuess = field === chosenField && /\p{L}/u.test(key) && !goesOn;
  search = { text, ends: isGuess ? 0 : timeStamp + SEARCH_MS };
  return !isGuess;
}

/**
 * Outside a text field, some systems send the bare letter after a dead key, and never say which accent it had.
 * So n is ñ if that is the game's only such key. If there are several, this gives an accent, which plays nothing.
 */
function withAccent(typed: string, { alphabet, language }: Keys): string {
  const letter = lowerCase(typed, language);
  const [only = typed, another] = [...alphabet].filter(
    (key) => key !== letter && key.normalize('NFD')[0] === letter,
  );
  return another ? '´' : only;
}
