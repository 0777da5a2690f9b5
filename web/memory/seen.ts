import type { GameView } from '../../worker/contract/schemas.ts';
import { MAX_AVOIDED } from '../../worker/engine/types.ts';
import { recallStrings, storeLatest } from './storage.ts';

/** The latest words that this player has been shown from a list, oldest first. */
export function seenWords(list: string): string[] {
  return recallStrings(`seen:${list}`).slice(-MAX_AVOIDED);
}

export function noteSeen({ list, word }: GameView): void {
  if (word !== null) storeLatest(`seen:${list}`, word, MAX_AVOIDED);
}
