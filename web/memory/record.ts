// The player's record, for each list and difficulty.
import type { GameView } from '../../worker/contract/schemas.ts';
import { DIFFICULTIES, MAX_WORD_LENGTH } from '../../worker/engine/types.ts';
import { forget, recall, store } from './storage.ts';

interface PlayerRecord {
  readonly played: number;
  readonly won: number;
  /** The misses of the wins, and how many wins those are. Version 0.2 counted wins, but not their misses. */
  readonly winMisses: number;
  readonly winsMeasured: number;
  /** The fewest misses in a win. */
  readonly best?: number;
  /** The id of the game that set the best. */
  readonly bestGame?: string;
}

type Kind = Pick<GameView, 'list' | 'difficulty'>;

const EMPTY: PlayerRecord = { played: 0, won: 0, winMisses: 0, winsMeasured: 0 };

const nameFor = ({ list, difficulty }: Kind): string => `record:${list}:${difficulty}`;
const isCount = (value: unknown): value is number => Number.isInteger(value) && Number(value) >= 0;

export function recordFor(kind: Kind): PlayerRecord {
  const { played, won, winMisses, winsMeasured, best, bestGame } = {
    ...EMPTY,
    ...Object(recall(nameFor(kind))),
  };
  const isSound = [played, won, winMisses, winsMeasured, best ?? 0].every(isCount);
  return isSound ? { played, won, winMisses, winsMeasured, best, bestGame } : EMPTY;
}

export function addToRecord(game: GameView): void {
  const record = recordFor(game);
  const misses = game.incorrect.length;
  const win = game.status === 'won' && {
    won: record.won + 1,
    winMisses: record.winMisses + misses,
    winsMeasured: record.winsMeasured + 1,
    ...(misses < (record.best ?? Infinity) && { best: misses, bestGame: game.id }),
  };
  store(nameFor(game), { ...record, played: record.played + 1, ...win } satisfies PlayerRecord);
}

/** Version 0.1 stored a best for each length and difficulty. They become bests on `list`. */
export function carryOverBests(list: string): void {
  for (const difficulty of DIFFICULTIES) {
    const olds = Array.from({ length: MAX_WORD_LENGTH }, (_, n) => recall(`best:${n + 1}:${difficulty}`));
    const best = Math.min(...olds.filter(isCount));
    if (best === Infinity) continue;
    const record = recordFor({ list, difficulty });
    const merged = best <= (record.best ?? best) ? { ...record, best, bestGame: undefined } : record;
    if (store(nameFor({ list, difficulty }), merged)) forget(new RegExp(`^best:\\d+:${difficulty}$`));
  }
}
