/** An expected reason to say no. Each is also an error code of the API. */
export type Refusal = 'game_not_found' | 'game_over' | 'unsupported_format' | 'words_unavailable';

/** Refusals are values, because an error loses its class on the way through RPC. Only faults throw. */
export type Outcome<T> = { ok: true; value: T } | { ok: false; refusal: Refusal };

export function accept<T>(value: T): Outcome<T> {
  return { ok: true, value };
}

export function refuse(refusal: Refusal): Outcome<never> {
  return { ok: false, refusal };
}
