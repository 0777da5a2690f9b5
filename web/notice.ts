// The one line through which the page speaks, to the eye and to a screen reader.
import type { GameView } from '../worker/contract/schemas.ts';
import { bestAfter } from './best.ts';
import { missCount, spokenPattern } from './board.ts';
import { byId, element } from './dom.ts';

function show(canRetry: boolean, ...parts: (string | Node)[]): void {
  byId('message').replaceChildren(...parts);
  byId('retry').hidden = !canRetry;
}

export function say(text: string): void {
  show(false, text);
}

export function offerRetry(text: string): void {
  show(true, text);
}

/** Says `text` about a game in play, or else how the game ended. */
export function report(game: GameView, text: string): void {
  if (game.status === 'playing') {
    show(false, text, element('span', ` ${spokenPattern(game)}. ${missCount(game)}.`, 'spoken'));
    return;
  }
  const best = bestAfter(game);
  const kind = `${game.pattern.length} letters, ${game.difficulty}`;
  show(
    false,
    `Game over${game.status === 'won' ? ': you won!' : '.'} The word was "${game.word}".`,
    element('small', ` Misses: ${game.incorrect.length}. Best (${kind}): ${best ?? 'none'}.`),
  );
}
