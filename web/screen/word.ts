import type { GameView } from '../../worker/contract/schemas.ts';
import { byId, element, evenColumns } from '../dom.ts';
import { capitalOf } from '../letters.ts';
import { spokenPattern } from '../wording.ts';

/** The word wraps rather than give a letter less room than this, in rem. */
const NARROWEST_SLOT = 1.15;

const word = byId('word');
const room = byId('word-room');
// In the next frame, because wrapping changes the height of what is observed.
new ResizeObserver(() => requestAnimationFrame(wrap)).observe(room);

export function showWord(game: GameView | undefined): void {
  word.replaceChildren(...(game ? slotsOf(game) : []));
  word.lang = game?.language ?? 'en';
  word.setAttribute('aria-label', game ? `The word: ${game.word ?? spokenPattern(game)}` : 'No word');
  wrap();
}

/** Takes the focus off a control that has done its work, so that a stray Enter does not press it again. */
export function focusWord(): void {
  word.focus({ preventScroll: true });
}

/** The style sheet makes it a capital, by the rules of the language around it. */
export function letterElement(letter: string, language: string): HTMLElement {
  return element('span', letter, capitalOf(letter, language) === letter ? '' : 'capital');
}

/** At the end, every slot has the true spelling's letter, accent and all. */
function slotsOf({ pattern, word: spelling, language }: GameView): HTMLElement[] {
  return [...pattern].map((key, n) => {
    const slot = letterElement(spelling?.[n] ?? key.replace('_', ''), language);
    slot.classList.toggle('unguessed', key === '_');
    return slot;
  });
}

/** Breaks a long word into even rows, each but the last ending in a hyphen. */
function wrap(): void {
  const slots = [...word.children];
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const mostInRow = Math.max(2, Math.floor(room.clientWidth / (NARROWEST_SLOT * rem)));
  const isWrapped = slots.length > mostInRow;
  const columns = evenColumns(slots.length, isWrapped ? mostInRow - 1 : mostInRow);

  word.classList.toggle('wrapped', isWrapped);
  word.style.setProperty('--columns', String(columns));
  for (const [n, slot] of slots.entries()) {
    slot.classList.toggle('hyphenated', (n + 1) % columns === 0 && n + 1 < slots.length);
  }
}
