import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Entries } from '../dictionary/entries.ts';
import { readConfig } from './project.ts';
import { QUIET_ENV } from './wrangler.ts';

/** Writes the entries to the KV of a `wrangler dev --persist-to <state>`. The folder must exist. */
export async function loadLocalKv(state: string, { buckets, manifest }: Entries): Promise<void> {
  Object.assign(process.env, QUIET_ENV);
  const scratch = await mkdtemp(join(state, 'loading-'));
  try {
    // With KV alone the proxy starts twice as fast as `wrangler kv bulk put`, and runs no build.
    const configPath = join(scratch, 'wrangler.json');
    await writeFile(configPath, JSON.stringify({ kv_namespaces: (await readConfig()).kv_namespaces }));

    // Slow to import, and most commands do without it.
    const { getPlatformProxy } = await import('wrangler');
    const { env, dispose } = await getPlatformProxy<{
      WORDS: { put(key: string, value: string): Promise<void> };
    }>({
      configPath,
      persist: { path: join(state, 'v3') },
    });
    try {
      for (const { key, value } of [...buckets, manifest]) await env.WORDS.put(key, value);
    } finally {
      await dispose();
    }
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
