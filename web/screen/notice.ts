// The one place where the page speaks, to the eye and to a screen reader.
import type { GameView } from '../../worker/contract/schemas.ts';
import { byId, element } from '../dom.ts';
import { isOwn } from '../memory/games.ts';
import { recordFor } from '../memory/record.ts';
import { isOutOfMisses, type Notice, plain, type State, shownGame } from '../state.ts';
import { missCount, spokenPattern, titleCase } from './wording.ts';

type Part = string | Node;

const QUESTIONS = {
  giveUp: plain('Give up and see the word?'),
  newGame: plain('Give up this game? It counts as lost.'),
  clear: plain('Clear the record, and forget this game?'),
};

let lastSaid: { notice: Notice; text: string } | undefined;

export function showNotice(state: State): void {
  const notice = state.question ? QUESTIONS[state.question] : state.notice;
  byId('retry').hidden = notice.kind !== 'failure';
  byId('question').hidden = !state.question;
  byId('yes-give-up').hidden = state.question === 'clear';
  byId('yes-clear').hidden = state.question !== 'clear';

  const parts = partsOf(notice, shownGame(state));
  const text = parts.map((part) => (typeof part === 'string' ? part : part.textContent)).join('');
  // A screen reader repeats whatever is written again.
  if (notice === lastSaid?.notice && text === lastSaid.text) return;
  lastSaid = { notice, text };
  byId('message').replaceChildren(...parts);
}

function partsOf(notice: Notice, game: GameView | undefined): Part[] {
  const text = notice.kind === 'failure' ? `${notice.remark} ${notice.text}`.trim() : notice.text;
  if (!game) return [text];
  if (notice.kind !== 'news') return untranslated(text, game);
  if (game.status === 'playing') {
    return [
      ...untranslated(text, game),
      Object.assign(spoken(` ${spokenPattern(game)}.`), { translate: false }),
      spoken(` ${missCount(game)}.`),
    ];
  }
  const word = unbroken(...untranslated(`The word was "${game.word}".`, game));
  const record = isOwn(game) ? [recordLine(game)] : [];
  return [`${resultOf(game)} `, word, spoken(` Misses: ${game.incorrect.length}. `), ...record];
}

function resultOf(game: GameView): string {
  if (game.status === 'won') return isOwn(game) ? 'Game over: you won!' : 'Game over: this game was won.';
  return isOutOfMisses(game) ? 'Game over: the misses ran out.' : 'Game over.';
}

function recordLine(game: GameView): HTMLElement {
  const { played, won, winMisses, winsMeasured, best, bestGame } = recordFor(game);
  const totals = `${titleCase(game.difficulty)}: played ${played}, won ${won}`;
  const mean = Number((winMisses / winsMeasured).toFixed(1));
  const fewest = bestGame === game.id ? element('strong', `New best: ${best}!`) : `Best: ${best ?? 'none'}.`;
  const line = element('small', totals);
  if (winsMeasured > 0) line.append(', ', unbroken(`mean misses in wins ${mean}.`));
  else line.append('.');
  line.append(' ', unbroken(fewest));
  return line;
}

function unbroken(...parts: Part[]): HTMLElement {
  const span = element('span', '', 'unbroken');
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
