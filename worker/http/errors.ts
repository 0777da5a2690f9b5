// How a request that cannot be served is answered.
import type { Context, ErrorHandler } from 'hono';
import { routePath } from 'hono/route';
import { PROBLEMS, type ProblemCode, type ProblemKind, TITLES } from '../contract/problems.ts';
import type { Problem } from '../contract/schemas.ts';
import type { PlatformError } from '../game/call.ts';
import { logFault } from '../log.ts';
import type { Outcome } from '../outcome.ts';

/** Thrown anywhere in a route, to answer with that problem. */
export class ProblemError extends Error {
  readonly code: ProblemCode;

  constructor(code: ProblemCode, detail: string = PROBLEMS[code].detail) {
    super(detail);
    this.code = code;
  }
}

export function unwrap<T>(outcome: Outcome<T>): T {
  if (!outcome.ok) throw new ProblemError(outcome.code, outcome.detail);
  return outcome.value;
}

export function problem(c: Context, code: ProblemCode, detail: string = PROBLEMS[code].detail): Response {
  const { status, retryAfter }: ProblemKind = PROBLEMS[code];
  if (retryAfter) c.header('Retry-After', String(retryAfter));
  const body: Problem = { type: 'about:blank', title: TITLES[status], status, code, detail };
  return c.json(body, status, { 'Content-Type': 'application/problem+json' });
}

/** Where every error ends. Whatever was not foreseen is logged, and the caller learns nothing of it. */
export const handleError: ErrorHandler = (error: PlatformError, c) => {
  if (error instanceof ProblemError) return problem(c, error.code, error.message);
  logFault('request_failed', {
    route: `${c.req.method} ${routePath(c, -1)}`,
    error: String(error),
    retryable: error.retryable === true,
    overloaded: error.overloaded === true,
  });
  return problem(c, 'unavailable');
};
