// What a game's object stores: one value, under one key.
import type { GameState } from '../engine/types.ts';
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

/** Opens what storage holds, if it is a game that can still be played or read. */
export function openRecord(stored: unknown, now: number): Outcome<GameRecord> {
  if (stored === undefined) return refuse('game_not_found');
  if (isNewerFormat(stored, RECORD_FORMAT)) {
    logFault('newer_format', { key: RECORD_KEY });
    return refuse('unsupported_format');
  }
  // Unlike KV, this storage is written by the object alone, so the format vouches for the rest.
  const record = stored as GameRecord;
  // The alarm that deletes a game may be late.
  return now < record.expiresAt ? accept(record) : refuse('game_not_found');
}
