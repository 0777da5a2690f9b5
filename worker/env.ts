import type { GameObject } from './game/object.ts';

/** The bindings that wrangler.toml declares. */
export interface Env {
  GAMES: DurableObjectNamespace<GameObject>;
  WORDS: KVNamespace;
  NEW_GAMES?: RateLimit;
}
