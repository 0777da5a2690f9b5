import type { GameView } from '../worker/contract/schemas.ts';
import { byId, element } from './dom.ts';
import { showDrawing } from './drawing.ts';
import { showKeys } from './keyboard.ts';

const word = byId('word');

/** The pattern as it should be read aloud. */
export function spokenPattern({ pattern }: GameView): string {
  return [...pattern].map((letter) => (letter === '_' ? 'blank' : letter.toUpperCase())).join(', ');
}

export function missCount({ incorrect: { length }, maxMisses }: GameView): string {
  if (maxMisses !== null) return `${length} of ${maxMisses} ${maxMisses === 1 ? 'miss' : 'misses'}`;
  return `${length} ${length === 1 ? 'miss' : 'misses'}`;
}

/** Shows a game, or an empty board. */
export function showBoard(game: GameView | undefined): void {
  showWord(game);
  showDrawing(game);
  showKeys(game);
  byId('miss-count').textContent = game ? missCount(game) : '';
  byId('incorrect').textContent = game?.incorrect.join(' ') ?? '';

  byId('give-up').setAttribute('aria-disabled', String(game?.status !== 'playing'));
  document.body.classList.toggle('over', Boolean(game?.word));
}

/** Takes the focus off a button that has done its work, so that a stray Enter does not press it again. */
export function focusWord(): void {
  word.focus({ preventScroll: true });
}

function showWord(game: GameView | undefined): void {
  const slots = [...(game?.pattern ?? '')].map((letter, n) =>
    letter === '_' ? element('span', game?.word?.[n] ?? '', 'unguessed') : element('span', letter),
  );
  word.replaceChildren(...slots);
  word.setAttribute('aria-label', game ? `The word: ${game.word ?? spokenPattern(game)}` : 'No word');

  // A long word wraps into rows of even length.
  const columns = (most: number): string =>
    String(Math.ceil(slots.length / Math.ceil(slots.length / most)) || 1);
  word.style.setProperty('--narrow-columns', columns(13));
  word.style.setProperty('--wide-columns', columns(22));
}
