// The words that the browser has seen in this round of each list, so that new games leave them out.

import type { GameView, NewGame } from '../../worker/contract/schemas.ts';
import { MAX_AVOIDED } from '../../worker/engine/types.ts';
import { seenAfter } from '../client/rounds.ts';
import { recallStrings, store } from './storage.ts';

/** A round goes through the words of one length, or through the whole list. */
export type Round = 'length' | 'list';

/** Oldest first. */
export function seenWords(list: string): string[] {
  return recallStrings(`seen:${list}`).slice(-MAX_AVOIDED);
}

/** A game opens a new round if the server could not leave out all the words that it was asked to. */
export function roundOpenedBy(game: GameView, { length, avoid = [] }: NewGame): Round | undefined {
  const ofItsLength = avoid.filter((word) => word.length === game.pattern.length);
  if (ofItsLength.every((word) => game.avoid.includes(word))) return undefined;
  return length ? 'length' : 'list';
}

/** Any other game forgets nothing, even if its word has been seen: it may be a friend's, or another tab's. */
export function noteWord(list: string, word: string, opensRound: Round | undefined): void {
  const seen = seenWords(list).filter((other) => opensRound || other !== word);
  store(`seen:${list}`, seenAfter(seen, word, opensRound === 'list' ? undefined : word.length));
}
