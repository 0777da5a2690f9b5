import { type Outcome, refuse } from '../contract/problems.ts';
import type { GameObject } from './object.ts';

const ATTEMPTS = 3;
const BACKOFF_MS = 50;

/** The flags that the platform sets on an error from a Durable Object. */
export type PlatformError = Error & { retryable?: boolean; overloaded?: boolean };

/** Calls a game's object, and tries again after a fault that the platform says will pass. */
export async function callGame<T>(
  games: Env['GAMES'],
  id: string,
  call: (game: DurableObjectStub<GameObject>) => Promise<Outcome<T>>,
): Promise<Outcome<T>> {
  let objectId: DurableObjectId;
  try {
    objectId = games.idFromString(id);
  } catch {
    return refuse('game_not_found');
  }

  for (let attempt = 1; ; attempt++) {
    try {
      // A stub that has thrown may be broken for good, so each attempt takes a new one.
      return await call(games.get(objectId));
    } catch (error) {
      const { retryable, overloaded } = error as PlatformError;
      if (!retryable || overloaded || attempt === ATTEMPTS) throw error;
      await scheduler.wait(Math.random() * BACKOFF_MS * 2 ** attempt);
    }
  }
}
