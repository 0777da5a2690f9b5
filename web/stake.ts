// The snowman is what a game is played for. He melts at the miss limit, and also in a game that has none.
import type { GameView } from '../worker/contract/schemas.ts';

/** Most games on easy are won with fewer misses, and a little over half of those on normal. */
const MELTS_WITH_NO_LIMIT = 12;

export function meltsAt({ maxMisses }: GameView): number {
  return maxMisses ?? MELTS_WITH_NO_LIMIT;
}

export function missesLeft(game: GameView): number {
  return Math.max(0, meltsAt(game) - game.incorrect.length);
}

export function isSaved(game: GameView): boolean {
  return game.status === 'won' && missesLeft(game) > 0;
}

export function isOutOfMisses({ incorrect, maxMisses }: GameView): boolean {
  return incorrect.length === maxMisses;
}
