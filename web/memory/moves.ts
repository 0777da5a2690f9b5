// The moves that the player knows of: those that the page has shown, or has sent. Any other was made elsewhere.
import type { GameView } from '../../worker/contract/schemas.ts';
import { isOutOfMisses } from '../stake.ts';
import { amend, knownGame } from './games.ts';

/** Every other move is a letter. */
export const GIVING_UP = 'give up';

/** Storage also has the moves of other tabs, so it serves only for a game that this one has yet to show. */
const inThisTab = new Map<string, string[]>();

export function hasMovedOn(game: GameView): boolean {
  const known = knownMoves(game.id);
  return known !== undefined && movesOf(game).some((move) => !known.includes(move));
}

export function movesOf(game: GameView): string[] {
  const isGivenUp = game.status === 'lost' && !isOutOfMisses(game);
  return isGivenUp ? [...game.guesses, GIVING_UP] : game.guesses;
}

export function noteMoves(id: string, more: string[]): void {
  const moves = [...new Set([...(knownMoves(id) ?? []), ...more])];
  inThisTab.set(id, moves);
  amend(id, { moves });
}

function knownMoves(id: string): string[] | undefined {
  const moves = inThisTab.get(id) ?? knownGame(id).moves;
  return Array.isArray(moves) ? moves : undefined;
}
