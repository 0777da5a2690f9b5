import type { HonoRequest } from 'hono';
import type * as z from 'zod';
import { parseJson } from '../json.ts';
import { ProblemError } from './errors.ts';

const MAX_BYTES = 4096;
const MAX_BYTES_DISCARDED = 16 * 1024 * 1024;

/**
 * Reads the body as JSON whatever its Content-Type, so that a plain `curl -d` works; Hono's own validators
 * go by that header. No body counts as `{}`.
 */
export async function readBody<Schema extends z.ZodObject>(
  request: HonoRequest,
  schema: Schema,
): Promise<z.output<Schema>> {
  // `text()` would log a warning for the content type that curl sends.
  const text = new TextDecoder().decode(await readBytes(request.raw)).trim();
  const parsed = schema.safeParse(text === '' ? {} : parseJson(text));
  if (!parsed.success) throw problemFor(parsed.error.issues, Object.keys(schema.shape));
  return parsed.data;
}

async function readBytes(request: Request): Promise<ArrayBuffer> {
  const declared = request.headers.get('Content-Length');
  if (Number(declared) > MAX_BYTES) throw new ProblemError('body_too_large');
  if (declared !== null || !request.body) return request.arrayBuffer();

  // Hono's own limit stops at once. Locally, a half-read body then fails the next request.
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of request.body) {
    size += chunk.length;
    if (size <= MAX_BYTES) chunks.push(chunk);
    if (size > MAX_BYTES_DISCARDED) break;
  }
  if (size > MAX_BYTES) throw new ProblemError('body_too_large');
  return new Blob(chunks).arrayBuffer();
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
export function excerpt(text: string): string {
  const plain = text.replace(/[^\p{L}\p{N}\x20-\x7e]/gu, '?');
  const start = [...plain].slice(0, 32).join('');
  return start === plain ? plain : `${start}...`;
}
