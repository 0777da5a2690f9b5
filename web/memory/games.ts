// The one list of games that the browser remembers, and what follows from it.
//
// A game counts as played from this browser's first guess in it, and as won once this browser sees it won. So a
// game that is left is a loss, and nothing has to notice that it was left.

import type { GameView } from '../../worker/contract/schemas.ts';
import { type Choices, SETTING_NAMES } from '../client/links.ts';
import { choicesOf } from '../client/settings.ts';
import { addPlayed, addWin } from './record.ts';
import { recallList, store } from './storage.ts';
import { noteWord, type Round } from './words.ts';

/** Computers in a school are shared, so after this long a game is likely to be somebody else's. */
const COMES_BACK_FOR_MS = 30 * 60 * 1000;
const MOST_GAMES = 200;

/** The time of a guess in a game that is not to come back. */
export const LONG_AGO = 0;

/** A game that this browser has created or shown. */
export interface KnownGame {
  readonly id: string;
  /** Whether this browser created it. */
  readonly isOwn: boolean;
  /** When this browser last guessed in it, if it ever did. */
  readonly guessedAt?: number;
  /** The letters that this browser sent. Version 0.5 did not note them. */
  readonly sent?: string;
  readonly settings?: Partial<Choices>;
  /** Whether the record has it among the games played. */
  readonly isCounted?: boolean;
  /** Whether this browser has seen it over. */
  readonly isOver?: boolean;
  readonly opensRound?: Round;
  readonly moves?: string[];
}

export function isKnown(id: string): boolean {
  return knownGames().some((game) => game.id === id);
}

export function isOwn(id: string): boolean {
  return knownGame(id).isOwn;
}

export function hasGuessed(id: string): boolean {
  return knownGame(id).guessedAt !== undefined;
}

/**
 * A game is shared unless this browser created it, and sent every guess in it. One device must not end another's
 * game by accident, so New game leaves a shared game as it is, and Give up warns that it ends it for everyone.
 */
export function isShared({ id, guesses }: GameView): boolean {
  const { isOwn, sent = '' } = knownGame(id);
  return !isOwn || guesses.some((letter) => !sent.includes(letter));
}

export function noteCreated(id: string, opensRound: Round | undefined): void {
  remember([{ id, isOwn: true, opensRound }]);
}

/** Takes the game as it was before the guess, and a letter that the server has played, or may have. */
export function noteGuess(game: GameView, letter: string): void {
  const known = knownGame(game.id);
  // Another tab has seen it end, so this guess came too late.
  if (known.isOver) return;
  if (!known.isCounted) addPlayed(game);
  const sent = (known.sent ?? '') + (game.guesses.includes(letter) ? '' : letter);
  remember([{ ...known, sent, guessedAt: Date.now(), settings: choicesOf(game), isCounted: true }]);
}

/** The player has chosen a new game over this one, so it does not come back. */
export function noteLeft(id: string): void {
  if (hasGuessed(id)) amend(id, { guessedAt: LONG_AGO });
}

/** Takes in a game's ending, the first time that it is seen. */
export function noteEnd(game: GameView): void {
  const { id, list, word, status } = game;
  const { isOver, isCounted, opensRound } = knownGame(id);
  if (word === null || isOver) return;
  const counts = hasGuessed(id);
  // A game that version 0.3 or earlier stored can have been guessed in and not counted.
  if (counts && !isCounted) addPlayed(game);
  if (counts && status === 'won') addWin(game);
  noteWord(list, word, opensRound);
  amend(id, { isCounted: counts, isOver: true });
}

/**
 * The half-hour rule: the ids of the unfinished games that may come back, in the order to try them.
 *
 * 1. The game that the tab has lost, whoever started it.
 * 2. The games that this browser started, and that fit any settings asked for. The latest guess comes first.
 *
 * A friend's game is not among the second kind, because an address must give a game of one's own.
 */
export function unfinishedGames(lists: string[], asked: Choices | undefined, lostId: string): string[] {
  const since = Date.now() - COMES_BACK_FOR_MS;
  const recent = knownGames()
    .filter(({ isOver, guessedAt = LONG_AGO }) => !isOver && guessedAt > since)
    .filter(({ settings = {} }) => lists.includes(settings.list ?? ''))
    .reverse();
  const lost = recent.filter(({ id }) => id === lostId);
  const fitting = recent.filter(
    ({ isOwn, settings = {} }) => isOwn && (!asked || couldBegin(asked, settings)),
  );
  return [...new Set([...lost, ...fitting])].map(({ id }) => id);
}

/** Settings with no length could begin a game of any length. */
function couldBegin(asked: Choices, game: Partial<Choices>): boolean {
  return SETTING_NAMES.every(
    (name) => asked[name] === (game[name] ?? '') || (name === 'length' && !asked.length),
  );
}

export function knownGame(id: string): KnownGame {
  return knownGames().find((game) => game.id === id) ?? { id, isOwn: false };
}

/** Puts these games at the end of the list. False if that will not outlast the visit. */
export function remember(games: KnownGame[]): boolean {
  const others = knownGames().filter(({ id }) => !games.some((game) => game.id === id));
  return store('games', [...others, ...games].slice(-MOST_GAMES));
}

/** The game keeps its place, because the list gives the order of the last guesses. */
export function amend(id: string, change: Partial<KnownGame>): void {
  const games = knownGames();
  const amended = { ...knownGame(id), ...change };
  if (games.some((game) => game.id === id)) remember(games.map((game) => (game.id === id ? amended : game)));
  else remember([amended]);
}

/** Version 0.4 did not note who created a game. One that it stored with a guess is the browser's own. */
function knownGames(): KnownGame[] {
  return recallList('games')
    .map(Object)
    .filter(({ id }) => typeof id === 'string')
    .map((game) => ({ isOwn: game.guessedAt !== undefined, ...game }));
}
