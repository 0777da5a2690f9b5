import type { GameView } from '../../worker/contract/schemas.ts';
import { byId } from '../dom.ts';
import { type State, shownGame } from '../state.ts';
import { letterCount, missCount, titleCase } from '../wording.ts';
import { showKeys } from './keyboard.ts';
import { showNotice } from './notice.ts';
import { showSnowman } from './snowman.ts';
import { letterElement, showWord } from './word.ts';

/** Makes the screen show the state. Nothing else changes the board. */
export function render(state: State): void {
  const game = shownGame(state);
  showSnowman(game);
  showCaption(game);
  showWord(game);
  showMisses(game);
  showNotice(state);
  showKeys(state);
  byId('give-up').setAttribute('aria-disabled', String(game?.status !== 'playing'));
  document.body.classList.toggle('over', Boolean(game?.word));
}

/** The game's own settings, which need not be those in the fields. Its limit is in the count of misses. */
function showCaption(game: GameView | undefined): void {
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
