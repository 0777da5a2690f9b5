import type { ProblemCode } from './contract/problems.ts';

/** Refusals are values, because an error loses its class on the way through RPC. Only faults throw. */
export type Outcome<T> = { ok: true; value: T } | { ok: false; code: ProblemCode; detail?: string };

export function accept<T>(value: T): Outcome<T> {
  return { ok: true, value };
}

/** An expected reason to say no. `detail` replaces the code's usual advice. */
export function refuse(code: ProblemCode, detail?: string): Outcome<never> {
  return { ok: false, code, detail };
}
