import type { GameView } from '../../worker/contract/schemas.ts';
import { byId, element, evenColumns } from '../dom.ts';
import { hasGuessed, isShared } from '../memory/games.ts';
import { type State, shownGame } from '../state.ts';
import { showKeys } from './keyboard.ts';
import { showNotice } from './notice.ts';
import { showSnowman } from './snowman.ts';
import { capitalOf, letterCount, missCount, spokenPattern, titleCase } from './wording.ts';

/** The word wraps rather than give a letter less room than this, in rem. */
const NARROWEST_SLOT = 1.55;

const word = byId('word');
const room = byId('word-room');
// In the next frame, because wrapping changes the height of what is observed.
new ResizeObserver(() => requestAnimationFrame(wrap)).observe(room);

/** Makes the screen show the state. Nothing else changes the board. */
export function render(state: State): void {
  const game = shownGame(state);
  showSnowman(game);
  showCaption(game);
  showWord(game);
  showMisses(game);
  showNotice(state);
  showKeys(state);
  showButtons(game);
  document.body.classList.toggle('over', Boolean(game?.word));
}

/** Once there is a result to share, its button takes the place of Give up. */
function showButtons(game: GameView | undefined): void {
  const hasResult = game !== undefined && game.status !== 'playing' && hasGuessed(game.id);
  byId('offer-result').hidden = !hasResult;
  byId('give-up').hidden = hasResult;
  byId('give-up').setAttribute('aria-disabled', String(game?.status !== 'playing'));
}

/** The game's own settings, which need not be those in the fields. Its limit is in the count of misses. */
function showCaption(game: GameView | undefined): void {
  byId('game-shared').textContent = game && isShared(game) ? 'Shared' : '';
  byId('game-difficulty').textContent = game ? titleCase(game.difficulty) : '';
  byId('game-length').textContent = game ? letterCount(game) : '';
  byId('game-list').textContent = game?.list ?? '';
}

function showMisses(game: GameView | undefined): void {
  const letters = game?.incorrect.map((letter) => letterElement(letter, game.language)) ?? [];
  const incorrect = byId('incorrect');
  incorrect.lang = game?.language ?? 'en';
  incorrect.replaceChildren(...letters.flatMap((letter) => [' ', letter]).slice(1));
  byId('miss-count').textContent = game ? missCount(game) : '';
}

function showWord(game: GameView | undefined): void {
  word.replaceChildren(...(game ? slotsOf(game) : []));
  word.lang = game?.language ?? 'en';
  word.setAttribute('aria-label', game ? `The word: ${game.word ?? spokenPattern(game)}` : 'No word');
  wrap();
}

/** The style sheet makes it a capital, by the rules of the language around it. */
function letterElement(letter: string, language: string): HTMLElement {
  return element('span', letter, capitalOf(letter, language) === letter ? '' : 'capital');
}

/** At the end, every slot has the word's own letter, accent and all. */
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
