// The player's record, for each list and difficulty.
import type { GameView } from '../../worker/contract/schemas.ts';
import { isCount, recall, store } from './storage.ts';

export interface PlayerRecord {
  readonly played: number;
  readonly won: number;
  /** The misses of the wins, and how many wins those are. Version 0.2 counted wins, but not their misses. */
  readonly winMisses: number;
  readonly winsMeasured: number;
  /** The fewest misses in a win. */
  readonly best?: number;
  /** The id of the game that beat the best before it. A first win has beaten nothing. */
  readonly bestGame?: string;
}

type Kind = Pick<GameView, 'list' | 'difficulty'>;

const EMPTY: PlayerRecord = { played: 0, won: 0, winMisses: 0, winsMeasured: 0 };

const nameFor = ({ list, difficulty }: Kind): string => `record:${list}:${difficulty}`;

export function recordFor(kind: Kind): PlayerRecord {
  const stored = { ...EMPTY, ...Object(recall(nameFor(kind))) };
  const { played, won, winMisses, winsMeasured, best, bestGame } = stored;
  const isSound = [played, won, winMisses, winsMeasured, best ?? 0].every(isCount);
  return isSound ? { played, won, winMisses, winsMeasured, best, bestGame } : EMPTY;
}

/** False if it will not outlast the visit. */
export function storeRecord(kind: Kind, record: PlayerRecord): boolean {
  return store(nameFor(kind), record);
}

export function addPlayed(game: GameView): void {
  const record = recordFor(game);
  storeRecord(game, { ...record, played: record.played + 1 });
}

export function addWin(game: GameView): void {
  const record = recordFor(game);
  const misses = game.incorrect.length;
  const { best = misses } = record;
  storeRecord(game, {
    ...record,
    won: record.won + 1,
    winMisses: record.winMisses + misses,
    winsMeasured: record.winsMeasured + 1,
    best: Math.min(best, misses),
    bestGame: misses < best ? game.id : record.bestGame,
  });
}
