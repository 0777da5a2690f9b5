// Whether a live Worker reads today's manifest. `hangman deploy` marks each version that it uploads with a
// variable, which the Worker never looks at. A rollback brings back an earlier version's variables.
import * as z from 'zod';
import { MANIFEST_FORMAT } from '../../worker/kv/format.ts';

export const MARK = `READS_MANIFEST_${MANIFEST_FORMAT}`;

const Settings = z.object({ bindings: z.array(z.object({ name: z.string() })) });
const Version = z.object({ resources: Settings });
/** The latest is first. */
const Deployments = z.object({
  deployments: z.array(z.object({ versions: z.array(z.object({ version_id: z.string() })) })),
});

/** Whether each version that is serving has the mark; or the Worker as a whole, if it lists no versions. */
export async function hasMark(workerUrl: string, token: string): Promise<boolean> {
  async function get<T>(path: string, schema: z.ZodType<T>): Promise<T> {
    const response = await fetch(`${workerUrl}/${path}`, { headers: { Authorization: `Bearer ${token}` } });
    const reply = z.object({ result: schema }).safeParse(await response.json());
    if (!reply.success) throw new Error(`Cloudflare did not give its ${path} (HTTP ${response.status}).`);
    return reply.data.result as T;
  }
  const isMarked = ({ bindings }: z.infer<typeof Settings>): boolean =>
    bindings.some(({ name }) => name === MARK);

  const [latest] = (await get('deployments', Deployments)).deployments;
  if (!latest) return isMarked(await get('settings', Settings));

  const paths = latest.versions.map(({ version_id }) => `versions/${version_id}`);
  const serving = await Promise.all(paths.map((path) => get(path, Version)));
  return serving.every(({ resources }) => isMarked(resources));
}
