import type { HonoRequest } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type * as z from 'zod';
import { ProblemError, problem } from './problems.ts';

/** Counts the bytes itself when there is no Content-Length. */
export const limitBody = bodyLimit({ maxSize: 4096, onError: (c) => problem(c, 'body_too_large') });

/**
 * Reads the body as JSON whatever its Content-Type, so that a plain `curl -d` works; Hono's own validators
 * go by that header. No body counts as `{}`.
 */
export async function readBody<Schema extends z.ZodObject>(
  request: HonoRequest,
  schema: Schema,
): Promise<z.output<Schema>> {
  // `text()` would log a warning for the content type that curl sends.
  const text = new TextDecoder().decode(await request.arrayBuffer()).trim();
  let json: unknown;
  try {
    json = text === '' ? {} : JSON.parse(text);
  } catch {
    throw new ProblemError('invalid_json');
  }
  const parsed = schema.safeParse(json);
  if (!parsed.success) throw problemFor(parsed.error.issues, Object.keys(schema.shape));
  return parsed.data;
}

function problemFor(issues: z.core.$ZodIssue[], fields: string[]): ProblemError {
  // An unknown field comes first: it is often a misspelling of the one that is missing.
  const [unknown] = issues.flatMap((issue) => (issue.code === 'unrecognized_keys' ? issue.keys : []));
  if (unknown !== undefined) {
    const advice = fields.length > 0 ? `Please send only: ${fields.join(', ')}.` : 'Please send no fields.';
    return new ProblemError('unknown_field', `There is no field "${excerpt(unknown)}". ${advice}`);
  }
  const [issue] = issues;
  if (!issue?.path.length) return new ProblemError('invalid_json');
  return new ProblemError(issue.path[0] === 'letter' ? 'invalid_letter' : 'invalid_field', issue.message);
}

/** The caller's own text, cut short and rid of anything that a terminal would obey. */
function excerpt(text: string): string {
  const plain = text.replace(/[^\p{L}\p{N}\x20-\x7e]/gu, '?');
  const start = [...plain].slice(0, 32).join('');
  return start === plain ? plain : `${start}...`;
}
