import { describeKeys } from '../engine/alphabet.ts';
import type { GuessReply } from './schemas.ts';

/** A guess's result in words. */
export function messageFor(letter: string, { result, game }: Omit<GuessReply, 'message'>): string {
  const ending = `Game over: you ${game.status}. The word was "${game.word}".`;
  const isOver = game.status !== 'playing';
  if (result === 'repeat') {
    return `You have already tried "${letter}". ${isOver ? ending : 'Please try another letter.'}`;
  }
  const answer = result === 'hit' ? `Yes, "${letter}" is in the word.` : `Sorry, there is no "${letter}".`;
  return isOver ? `${answer} ${ending}` : answer;
}

/** The answer to anything but one of these keys. */
export function askForLetter(keys: string): string {
  return `Please try again with a single letter from ${describeKeys(keys)}.`;
}
