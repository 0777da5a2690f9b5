// What a player is told. The page ships these strings too.
import { describeKeys } from '../engine/alphabet.ts';
import type { GameView, GuessReply } from './schemas.ts';

type Seen = Pick<GameView, 'status' | 'pattern' | 'word'> & Partial<Pick<GameView, 'guesses'>>;

/** A guess's result in words. */
export function messageFor(
  letter: string,
  { result, game }: { result: GuessReply['result']; game: Seen },
): string {
  const isOver = game.status !== 'playing';
  if (result === 'repeat') {
    return `You have already tried "${letter}". ${isOver ? endingOf(game) : 'Please try another letter.'}`;
  }
  const answer = result === 'hit' ? `Yes, "${letter}" is in the word.` : `Sorry, there is no "${letter}".`;
  return isOver ? `${answer} ${endingOf(game)}` : answer;
}

/** After a lost reply, the server calls the retry a repeat, though the player has yet to hear the result. */
export function messageSince(
  before: Seen,
  letter: string,
  reply: Omit<GuessReply, 'game'> & { game: Seen },
): string {
  const { message, game } = reply;
  const isNews = game.guesses?.includes(letter) && !before.guesses?.includes(letter);
  return isNews ? firstMessageFor(letter, game) : message;
}

/** The message that a key got when it was played, told from the game alone. */
export function firstMessageFor(letter: string, game: Seen): string {
  return messageFor(letter, { result: game.pattern.includes(letter) ? 'hit' : 'miss', game });
}

export function endingOf({ status, word }: Seen): string {
  return `Game over: you ${status}. The word was "${word}".`;
}

/** The answer to anything but one of these keys. */
export function askForLetter(keys: string): string {
  return `Please try again with a single letter from ${describeKeys(keys)}.`;
}
