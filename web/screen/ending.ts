// The words for a finished game.
import type { GameView } from '../../worker/contract/schemas.ts';
import { counted } from '../../worker/contract/text.ts';
import type { PlayerRecord } from '../memory/record.ts';
import { isOutOfMisses, isSaved } from '../stake.ts';
import { letterCount, misses, titleCase } from './wording.ts';

export function verdict(game: GameView, hasGuessed: boolean): string {
  if (game.status === 'lost') return isOutOfMisses(game) ? 'Game over: the misses ran out.' : 'Game over.';
  if (!hasGuessed) return 'Game over: this game was won.';
  return isSaved(game) ? 'Game over: you won!' : 'Game over: you got there in the end.';
}

export function totals({ played, won, winMisses, winsMeasured }: PlayerRecord, game: GameView): string {
  const games = `${counted(played, 'game')} on ${titleCase(game.difficulty)}`;
  if (won === 0) return `You have played ${games}, with no win yet.`;
  const usual = winsMeasured > 1 ? `, with about ${misses(Math.round(winMisses / winsMeasured))} a win` : '';
  return `You have won ${won} of ${games}${usual}.`;
}

/** Only a game that saves the snowman is cheered. */
export function isNewBest({ bestGame }: PlayerRecord, game: GameView): boolean {
  return bestGame === game.id && isSaved(game);
}

/** It is for a friend who has yet to play, so it has neither the word nor the letters. */
export function resultToShare(game: GameView): string {
  const word = `a word of ${letterCount(game)}`;
  const cost = misses(game.incorrect.length);
  if (game.status === 'lost') return `Hangman: ${word} beat me after ${cost}. Can you save the snowman?`;
  if (isSaved(game)) return `Hangman: I found ${word} with ${cost}, and saved the snowman. Can you?`;
  return `Hangman: I found ${word} with ${cost}. Can you save the snowman?`;
}

/** The search finds "Monday" from "monday", which the address of an entry would not. */
export function dictionaryLink(word: string): string {
  return `https://en.wiktionary.org/w/index.php?${new URLSearchParams({ search: word })}`;
}
