import { statusOf } from '../engine/game.ts';
import { missesOf, patternOf } from '../engine/pattern.ts';
import type { GameView } from '../http/schemas.ts';
import type { GameRecord } from './record.ts';

/** All that a player may know of a game. Fields are listed, not copied, so a new private one stays private. */
export function viewOf(id: string, { state, expiresAt }: GameRecord): GameView {
  return {
    id,
    status: statusOf(state),
    pattern: patternOf(state.length, state.turns),
    incorrect: missesOf(state.turns),
    difficulty: state.difficulty,
    maxMisses: state.maxMisses,
    word: state.word,
    expiresAt: new Date(expiresAt).toISOString(),
  };
}
