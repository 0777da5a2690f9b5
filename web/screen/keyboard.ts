import type { GameView } from '../../worker/contract/schemas.ts';
import { ENGLISH } from '../../worker/engine/alphabet.ts';
import { nearestKey } from '../client/client.ts';
import { byId, element, evenColumns } from '../dom.ts';
import { type Action, type State, shownGame } from '../state.ts';
import { capitalOf } from './wording.ts';

export type Keys = Pick<GameView, 'alphabet' | 'language'>;

const MOST_COLUMNS = { narrow: 10, wide: 17 };

const keyboard = byId('keyboard');
let keys: Keys = { alphabet: ENGLISH.keys, language: ENGLISH.language };
layOut();

/** Those of the last game shown, so that the keys stay put while the next one loads. */
export const keysShown = (): Keys => keys;

/** No key is ever disabled, which would take the focus from it. */
export function showKeys(state: State): void {
  const game = shownGame(state);
  if (game && (game.alphabet !== keys.alphabet || game.language !== keys.language)) {
    keys = game;
    layOut();
  }
  const waiting = keysOf(state.waiting);
  const failed = keysOf(state.notice.kind === 'failure' ? [state.notice.action] : []);

  for (const button of keyboard.querySelectorAll('button')) {
    const key = button.value;
    const answer = game && answerTo(key, game);
    const isWaiting = !answer && waiting.includes(key);
    button.className = answer ?? '';
    button.classList.toggle('waiting', isWaiting);
    button.classList.toggle('failed', !answer && !isWaiting && failed.includes(key));
    button.setAttribute('aria-label', capitalOf(key, keys.language) + (answer ? `, ${answer}` : ''));
    button.setAttribute('aria-busy', String(isWaiting));
    button.setAttribute('aria-disabled', String(Boolean(game?.word)));
  }
}

function answerTo(key: string, { guesses, incorrect }: GameView): 'hit' | 'miss' | undefined {
  if (incorrect.includes(key)) return 'miss';
  return guesses.includes(key) ? 'hit' : undefined;
}

function keysOf(actions: readonly Action[]): string[] {
  return actions.flatMap((action) => (action.kind === 'guess' ? nearestKey(action.typed, keys) : []));
}

function layOut(): void {
  const { alphabet, language } = keys;
  keyboard.lang = language;
  keyboard.replaceChildren(
    ...[...alphabet].map((key) => Object.assign(element('button', capitalOf(key, language)), { value: key })),
  );
  for (const [screen, most] of Object.entries(MOST_COLUMNS)) {
    keyboard.style.setProperty(`--${screen}-columns`, String(evenColumns(alphabet.length, most)));
    keyboard.style.setProperty(`--${screen}-rows`, String(Math.ceil(alphabet.length / most)));
  }
}
