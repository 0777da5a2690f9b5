import type { GameView } from '../worker/contract/schemas.ts';
import { byId, element } from './dom.ts';

const keys = new Map(
  [...'abcdefghijklmnopqrstuvwxyz'].map((letter) => [letter, element('button', letter.toUpperCase())]),
);
byId('keyboard').append(...keys.values());

/** Passes on each character pressed, on the screen or on a real keyboard. It may not be a letter. */
export function onKey(handle: (character: string) => void): void {
  for (const [letter, key] of keys) key.addEventListener('click', () => handle(letter));

  document.addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.isComposing) return;
    if (event.target instanceof Element && event.target.closest('select')) return;
    // `key` is what was typed, in any layout. Longer ones name keys such as Tab; a space presses a button.
    if (/^\S$/u.test(event.key)) handle(event.key);
  });
}

/** No key is ever disabled, which would take the focus from it. */
export function showKeys(game: GameView | undefined): void {
  for (const [letter, key] of keys) {
    const isHit = game?.pattern.includes(letter) ?? false;
    const isMiss = game?.incorrect.includes(letter) ?? false;
    key.classList.toggle('hit', isHit);
    key.classList.toggle('miss', isMiss);
    key.setAttribute('aria-label', `${key.textContent}${isHit ? ', hit' : ''}${isMiss ? ', miss' : ''}`);
    key.setAttribute('aria-disabled', String(Boolean(game?.word)));
  }
}
