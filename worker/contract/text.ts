// Wording that the Worker, the page and the commands share. Players can read every string in this file.
import { describeKeys } from '../engine/alphabet.ts';
import type { GameView, GuessReply } from './schemas.ts';

/** A guess's result in words. */
export function messageFor(letter: string, result: GuessReply['result'], game: GameView): string {
  const isOver = game.status !== 'playing';
  if (result === 'repeat') {
    return `You have already tried "${letter}". ${isOver ? endingOf(game) : 'Please try another letter.'}`;
  }
  const answer = result === 'hit' ? `Yes, "${letter}" is in the word.` : `Sorry, there is no "${letter}".`;
  return isOver ? `${answer} ${endingOf(game)}` : answer;
}

export function endingOf({ status, word }: GameView): string {
  return `Game over: you ${status}. The word was "${word}".`;
}

/** The answer to anything but one of these keys. */
export function askForLetter(keys: string): string {
  return `Please try again with a single letter from ${describeKeys(keys)}.`;
}

/** `1 word`, `2,000 words`. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? one : many}`;
}

/** `a, b and c`. */
export function listed(items: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(items);
}

/** A pattern as it is shown. Greek has one key for sigma, but writes it ς at the end of a word. */
export function asWritten(pattern: string): string {
  return pattern.replace(/(.)σ$/, '$1ς');
}

/** `_e__` as `_ e _ _`. */
export function spaced(pattern: string): string {
  return [...asWritten(pattern)].join(' ');
}

/** Text from elsewhere as one line of bounded length, with nothing in it that a terminal would obey. */
export function printable(text: string, longest = 600): string {
  const line = text.trim().replace(/\s+/g, ' ');
  const shortened = line.length > longest ? `${line.slice(0, longest)}...` : line;
  return shortened.replace(/[\p{Cc}\p{Cf}\p{Cs}]/gu, '?');
}

/** Somebody's own text, for a message. */
export function quoted(text: string): string {
  return `"${printable(text, 40)}"`;
}
