import type { GameView } from '../contract/schemas.ts';
import { statusOf } from '../engine/game.ts';
import { incorrectOf, patternOf } from '../engine/pattern.ts';
import type { GameRecord } from './record.ts';

/** All that a player may know of a game. Fields are listed, not copied, so a new private one stays private. */
export function viewOf(id: string, { list, alphabet, bucketHash, state, expiresAt }: GameRecord): GameView {
  return {
    id,
    status: statusOf(state),
    pattern: patternOf(state.length, state.turns),
    incorrect: incorrectOf(alphabet, state.turns),
    guesses: state.turns.map(({ letter }) => letter),
    difficulty: state.difficulty,
    maxMisses: state.maxMisses,
    avoid: [...state.avoid],
    list,
    wordsHash: bucketHash,
    language: alphabet.language,
    alphabet: alphabet.keys,
    word: state.word,
    expiresAt: new Date(expiresAt).toISOString(),
  };
}
