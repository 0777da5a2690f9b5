// The one place where the page speaks, to the eye and to a screen reader.
import type { GameView } from '../../worker/contract/schemas.ts';
import { byId, element } from '../dom.ts';
import { recordFor } from '../memory/record.ts';
import { isOutOfMisses, type Notice, plain, type State, shownGame } from '../state.ts';
import { missCount, spokenPattern, titleCase } from '../wording.ts';

type Part = string | Node;

const QUESTION = plain('Give up and see the word?');

let lastSaid: Notice | undefined;

export function showNotice(state: State): void {
  const notice = state.isAskingToGiveUp ? QUESTION : state.notice;
  byId('retry').hidden = notice.kind !== 'failure';
  byId('question').hidden = notice !== QUESTION;
  // A screen reader repeats whatever is written again.
  if (notice === lastSaid) return;
  lastSaid = notice;
  byId('message').replaceChildren(...partsOf(notice, shownGame(state)));
}

function partsOf({ kind, text }: Notice, game: GameView | undefined): Part[] {
  if (!game) return [text];
  if (kind !== 'news') return untranslated(text, game);
  if (game.status === 'playing') {
    return [
      ...untranslated(text, game),
      Object.assign(spoken(` ${spokenPattern(game)}.`), { translate: false }),
      spoken(` ${missCount(game)}.`),
    ];
  }
  const word = sentence(...untranslated(`The word was "${game.word}".`, game));
  return [`${endingOf(game)} `, word, spoken(` Misses: ${game.incorrect.length}. `), recordLine(game)];
}

function endingOf(game: GameView): string {
  if (game.status === 'won') return 'Game over: you won!';
  return isOutOfMisses(game) ? 'Game over: the misses ran out.' : 'Game over.';
}

function recordLine(game: GameView): HTMLElement {
  const { played, won, misses, best, bestGame } = recordFor(game);
  const mean = played > 0 ? Number((misses / played).toFixed(1)) : 'none';
  const totals = `${titleCase(game.difficulty)}: played ${played}, won ${won}, mean misses ${mean}. `;
  const line = element('small', totals);
  line.append(
    sentence(bestGame === game.id ? element('strong', `New best: ${best}!`) : `Best: ${best ?? 'none'}.`),
  );
  return line;
}

function sentence(...parts: Part[]): HTMLElement {
  const span = element('span', '', 'sentence');
  span.append(...parts);
  return span;
}

const spoken = (text: string): HTMLElement => element('span', text, 'spoken');

/** What is in quotes is the game's own letter or word, which a browser's translation must leave alone. */
function untranslated(text: string, { language }: GameView): Part[] {
  return text
    .split(/("[^"]*")/)
    .map((part, n) =>
      n % 2 ? Object.assign(element('span', part), { translate: false, lang: language }) : part,
    );
}
