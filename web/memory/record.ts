// The player's record, for each list and difficulty.
import type { GameView } from '../../worker/contract/schemas.ts';
import { DIFFICULTIES, MAX_WORD_LENGTH } from '../../worker/engine/types.ts';
import { forget, recall, recallStrings, store, storeLatest } from './storage.ts';

export interface PlayerRecord {
  readonly played: number;
  readonly won: number;
  /** Of all the games played. */
  readonly misses: number;
  /** The fewest misses in a win. */
  readonly best?: number;
  /** The id of the game that set the best. */
  readonly bestGame?: string;
}

type Kind = Pick<GameView, 'list' | 'difficulty'>;

const REMEMBERED_GAMES = 200;

const keyFor = ({ list, difficulty }: Kind): string => `record:${list}:${difficulty}`;
const isCount = (value: unknown): value is number => Number.isInteger(value) && Number(value) >= 0;

export function recordFor(kind: Kind): PlayerRecord {
  const stored = Object(recall(keyFor(kind)));
  const isSound = [stored.played, stored.won, stored.misses, stored.best ?? 0].every(isCount);
  return isSound ? stored : { played: 0, won: 0, misses: 0 };
}

/** Notes that this browser has made a move in a game, which is what makes the game count. */
export function notePlayed(game: GameView): void {
  storeLatest('played', game.id, REMEMBERED_GAMES);
  countIfOver(game);
}

export function countIfOver(game: GameView): void {
  const { id, status, incorrect } = game;
  if (status === 'playing' || !recallStrings('played').includes(id) || recallStrings('counted').includes(id))
    return;
  storeLatest('counted', id, REMEMBERED_GAMES);

  const record = recordFor(game);
  const isWon = status === 'won';
  const isBest = isWon && incorrect.length < (record.best ?? Infinity);
  store(keyFor(game), {
    ...record,
    played: record.played + 1,
    won: record.won + Number(isWon),
    misses: record.misses + incorrect.length,
    ...(isBest && { best: incorrect.length, bestGame: id }),
  } satisfies PlayerRecord);
}

/** Version 0.1 stored a best for each length and difficulty. They become bests on `list`. */
export function carryOverBests(list: string): void {
  for (const difficulty of DIFFICULTIES) {
    for (let length = 1; length <= MAX_WORD_LENGTH; length++) {
      const oldKey = `best:${length}:${difficulty}`;
      const best = recall(oldKey);
      if (!isCount(best)) continue;
      const record = recordFor({ list, difficulty });
      const merged = best <= (record.best ?? best) ? { ...record, best, bestGame: undefined } : record;
      if (store(keyFor({ list, difficulty }), merged)) forget(oldKey);
    }
  }
}
