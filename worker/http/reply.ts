import type { Context, ErrorHandler } from 'hono';
import { routePath } from 'hono/route';
import { type Outcome, PROBLEMS, type ProblemKind, refuse, TITLES } from '../contract/problems.ts';
import type { Problem } from '../contract/schemas.ts';
import type { PlatformError } from '../game/call.ts';
import { logFault, logStack } from '../log.ts';

/** Answers with the value as JSON, or with the refusal as problem details. */
export function reply(c: Context, outcome: Outcome<object>): Response {
  if (outcome.ok) return c.json(outcome.value);
  const { code, detail = PROBLEMS[code].detail } = outcome;
  const { status, retryAfter }: ProblemKind = PROBLEMS[code];
  if (retryAfter) c.header('Retry-After', String(retryAfter));
  const body: Problem = { type: 'about:blank', title: TITLES[status], status, code, detail };
  return c.json(body, status, { 'Content-Type': 'application/problem+json' });
}

/** Where everything that is thrown ends. It is logged, and the caller learns nothing of it. */
export const handleFault: ErrorHandler = (error: PlatformError, c) => {
  logFault('request_failed', {
    route: `${c.req.method} ${routePath(c, -1)}`,
    error: String(error),
    retryable: error.retryable === true,
    overloaded: error.overloaded === true,
  });
  logStack(error);
  return reply(c, refuse('unavailable'));
};
