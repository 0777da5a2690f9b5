// What wrangler.toml gives the Worker.

interface Env {
  GAMES: DurableObjectNamespace<import('./game/object.ts').GameObject>;
  WORDS: KVNamespace;
  NEW_GAMES?: RateLimit;
}

/** `npm run build` writes this module. */
declare module 'built-words' {
  export const lists: import('./kv/format.ts').Lists;
  /** By hash. Each is a module of its own, which is not loaded until it is asked for. */
  export const buckets: Record<string, () => Promise<{ default: ArrayBuffer }>>;
}
