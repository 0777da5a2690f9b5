// What a game's object stores: one value, under one key.
import * as z from 'zod';
import { DIFFICULTIES, type GameState } from '../engine/types.ts';
import { isNewerFormat } from '../format-version.ts';
import { logFault } from '../log.ts';
import { accept, type Outcome, refuse } from '../outcome.ts';

export const RECORD_KEY = 'game';
export const RECORD_FORMAT = 1;

export interface GameRecord {
  readonly format: typeof RECORD_FORMAT;
  /** With the state's length, this names the bucket that the game plays on. */
  readonly wordsHash: string;
  /** Milliseconds since 1970. */
  readonly expiresAt: number;
  readonly state: GameState;
}

const GameRecord: z.ZodType<GameRecord> = z.object({
  format: z.literal(RECORD_FORMAT),
  wordsHash: z.string(),
  expiresAt: z.number(),
  state: z.object({
    length: z.number(),
    difficulty: z.enum(DIFFICULTIES),
    maxMisses: z.number().nullable(),
    seed: z.number(),
    turns: z.array(z.object({ letter: z.string(), positions: z.number() })),
    word: z.string().nullable(),
  }),
});

/** Opens what storage holds, if it is a game that can still be played or read. Throws if it is damaged. */
export function openRecord(stored: unknown, now: number): Outcome<GameRecord> {
  if (stored === undefined) return refuse('game_not_found');
  if (isNewerFormat(stored, RECORD_FORMAT)) {
    logFault('newer_format', { key: RECORD_KEY });
    return refuse('unsupported_format');
  }
  const record = GameRecord.safeParse(stored);
  if (!record.success) throw new Error('A game record is damaged');
  // The alarm that deletes a game may be late.
  return now < record.data.expiresAt ? accept(record.data) : refuse('game_not_found');
}
