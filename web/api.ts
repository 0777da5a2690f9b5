import { Client } from './client/client.ts';
import { clearings } from './memory/clearing.ts';

/** It never tries again by itself: a move that failed must not be played later, unasked. */
export const api = new Client({
  origin: '',
  retryMs: [],
  describeFault: (status) =>
    status
      ? 'The server is not answering properly.'
      : 'Cannot reach the server. Please check your connection.',
});

export class ClearedError extends Error {}

/** Every request for a game goes through here, so that no reply or failure outlives a clearing of the record. */
export function unlessCleared<T>(request: Promise<T>): Promise<T> {
  const before = clearings();
  return request.finally(() => {
    if (clearings() !== before) throw new ClearedError();
  });
}
