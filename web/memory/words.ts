// The words that the browser has seen in this round of each list, so that new games leave them out.

import { MAX_AVOIDED } from '../../worker/engine/types.ts';
import { seenAfter } from '../client/rounds.ts';
import { recallStrings, store } from './storage.ts';

/** Oldest first. */
export function seenWords(list: string): string[] {
  return recallStrings(`seen:${list}`).slice(-MAX_AVOIDED);
}

/** `length` is the length that the player asks for, if any. */
export function noteOwnWord(list: string, word: string, length: number | undefined): void {
  store(`seen:${list}`, seenAfter(seenWords(list), word, length));
}

/** Another player's game can end on any word, so it begins no new round. */
export function noteOthersWord(list: string, word: string): void {
  const others = seenWords(list).filter((other) => other !== word);
  store(`seen:${list}`, [...others, word]);
}
