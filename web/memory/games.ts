// The one list of games that the browser remembers, and what follows from it.
//
// A game counts as played from this browser's first guess in it, and as won once this browser sees it won. So a
// game that is left is a loss, and nothing has to notice that it was left.

import type { GameView } from '../../worker/contract/schemas.ts';
import { type Choices, SETTING_NAMES } from '../client/links.ts';
import { choicesFrom } from '../client/settings.ts';
import { addPlayed, addWin } from './record.ts';
import { recallList, store } from './storage.ts';

/** Computers in a school are shared, so after this long a game is likely to be somebody else's. */
const COMES_BACK_FOR_MS = 30 * 60 * 1000;
const MOST_GAMES = 200;

/** A game that this browser has guessed in, or has seen over. */
export interface KnownGame {
  readonly id: string;
  /** When this browser last guessed in it, if it ever did. */
  readonly guessedAt?: number;
  readonly settings?: Partial<Choices>;
  /** Whether the record has it among the games played. */
  readonly isCounted?: boolean;
  /** Whether this browser has seen it over. */
  readonly isOver?: boolean;
}

export function isOwn({ id }: GameView): boolean {
  return knownGame(id).guessedAt !== undefined;
}

export function noteGuess(game: GameView): void {
  const known = knownGame(game.id);
  if (!known.isCounted) addPlayed(game);
  const settings = choicesFrom((name) => (name === 'length' ? game.pattern.length : game[name]));
  remember({ ...known, guessedAt: Date.now(), settings, isCounted: true });
}

/** Takes in a finished game. False if this browser had already seen it over. */
export function noteEnd(game: GameView): boolean {
  const known = knownGame(game.id);
  if (known.isOver) return false;
  const counts = isOwn(game);
  // Only a game from version 0.3 or earlier can have been guessed in, and not counted.
  if (counts && !known.isCounted) addPlayed(game);
  if (counts && game.status === 'won') addWin(game);
  remember({ ...known, isCounted: counts, isOver: true });
  return true;
}

/** The ids of the games that may come back, the latest guess first. With no settings asked for, any game fits. */
export function unfinishedGames(asked: Choices | undefined): string[] {
  const since = Date.now() - COMES_BACK_FOR_MS;
  return knownGames()
    .filter(({ isOver, guessedAt = 0 }) => !isOver && guessedAt > since)
    .filter(({ settings = {} }) => !asked || couldBegin(asked, settings))
    .map(({ id }) => id)
    .reverse();
}

/** Settings with no length could begin a game of any length. */
function couldBegin(asked: Choices, game: Partial<Choices>): boolean {
  return SETTING_NAMES.every(
    (name) => asked[name] === (game[name] ?? '') || (name === 'length' && !asked.length),
  );
}

export function knownGame(id: string): KnownGame {
  return knownGames().find((game) => game.id === id) ?? { id };
}

/** Puts the game at the end of the list. False if that will not outlast the visit. */
export function remember(game: KnownGame): boolean {
  const others = knownGames().filter(({ id }) => id !== game.id);
  return store('games', [...others, game].slice(-MOST_GAMES));
}

function knownGames(): KnownGame[] {
  return recallList('games').filter((game): game is KnownGame => typeof Object(game).id === 'string');
}
