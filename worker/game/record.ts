// What a game's object stores: one value, under one key.

import { accept, type Outcome, refuse } from '../contract/problems.ts';
import { ENGLISH } from '../engine/alphabet.ts';
import type { GameState } from '../engine/state.ts';
import { isNewerFormat } from '../json.ts';
import { DEFAULT_LIST, type WordSource } from '../kv/format.ts';
import { logFault } from '../log.ts';

export const RECORD_KEY = 'game';
export const RECORD_FORMAT = 2;

/** From a game's creation to its expiry. */
export const LIFETIME_MS = 7 * 24 * 60 * 60 * 1000;

export interface GameRecord extends WordSource {
  readonly format: typeof RECORD_FORMAT;
  /** Milliseconds since 1970. */
  readonly expiresAt: number;
  readonly state: GameState;
}

interface Format1Record {
  readonly format: 1;
  readonly wordsHash: string;
  readonly expiresAt: number;
  readonly state: Omit<GameState, 'avoid'>;
}

/** Opens what storage holds, if it is a game that can still be played or read. */
export function openRecord(stored: unknown, now: number): Outcome<GameRecord> {
  if (stored === undefined) return refuse('game_not_found');
  if (isNewerFormat(stored, RECORD_FORMAT)) {
    logFault('newer_format', { key: RECORD_KEY });
    return refuse('unsupported_format');
  }
  // Unlike KV, this storage is written by the object alone, so the format vouches for the rest.
  const record = stored as GameRecord | Format1Record;
  // The alarm that deletes a game may be late.
  if (now >= record.expiresAt) return refuse('game_not_found');
  return accept(record.format === 1 ? fromFormat1(record) : record);
}

function fromFormat1({ wordsHash, expiresAt, state }: Format1Record): GameRecord {
  return {
    format: RECORD_FORMAT,
    list: DEFAULT_LIST,
    alphabet: ENGLISH,
    bucketHash: wordsHash,
    expiresAt,
    state: { ...state, avoid: [] },
  };
}
