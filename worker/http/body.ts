import type * as z from 'zod';
import { settingNamed } from '../contract/names.ts';
import { accept, type Outcome, type Refusal, refuse } from '../contract/problems.ts';
import { quoted } from '../contract/text.ts';
import { parseJson } from '../json.ts';

const MAX_BYTES = 4096;
const MAX_BYTES_DISCARDED = 16 * 1024 * 1024;

/**
 * Reads the body as JSON whatever its Content-Type, so that a plain `curl -d` works; Hono's own validators
 * go by that header. No body counts as `{}`.
 */
export async function readBody<Schema extends z.ZodObject>(
  request: Request,
  schema: Schema,
): Promise<Outcome<z.output<Schema>>> {
  const bytes = await readBytes(request);
  if (!bytes) return refuse('body_too_large');
  // `text()` would log a warning for the content type that curl sends.
  const text = new TextDecoder().decode(bytes).trim();
  const parsed = schema.safeParse(text === '' ? {} : parseJson(text));
  return parsed.success ? accept(parsed.data) : refusalOf(parsed.error.issues, Object.keys(schema.shape));
}

/** A link to the page has its settings in the query. Passed over here, they would give another game without a word. */
export function fieldInQuery(request: Request, schema: z.ZodObject): Refusal | undefined {
  const names = [...new URL(request.url).searchParams.keys()];
  const [field] = names.flatMap((name) => settingNamed(name, Object.keys(schema.shape)) ?? []);
  if (field === undefined) return undefined;
  return refuse(
    'invalid_field',
    `Settings go in the body. Please send "${field}" there as JSON, not in the URL.`,
  );
}

/** Gives nothing if there are too many. */
async function readBytes(request: Request): Promise<ArrayBuffer | undefined> {
  const declared = request.headers.get('Content-Length');
  if (Number(declared) > MAX_BYTES) return undefined;
  if (declared !== null || !request.body) return request.arrayBuffer();

  // Hono's own limit stops at once. Under `wrangler dev`, a half-read body then fails the next request.
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of request.body) {
    size += chunk.length;
    if (size <= MAX_BYTES) chunks.push(chunk);
    if (size > MAX_BYTES_DISCARDED) break;
  }
  return size > MAX_BYTES ? undefined : new Blob(chunks).arrayBuffer();
}

function refusalOf(issues: z.core.$ZodIssue[], fields: string[]): Refusal {
  // An unknown field comes first: it is often a misspelling of the one that is missing.
  const [unknown] = issues.flatMap((issue) => (issue.code === 'unrecognized_keys' ? issue.keys : []));
  if (unknown !== undefined) {
    const advice = fields.length > 0 ? `Please send only: ${fields.join(', ')}.` : 'Please send no fields.';
    return refuse('unknown_field', `There is no field ${quoted(unknown)}. ${advice}`);
  }
  const [issue] = issues;
  if (!issue?.path.length) return refuse('invalid_json');
  return refuse(issue.path[0] === 'letter' ? 'invalid_letter' : 'invalid_field', issue.message);
}
