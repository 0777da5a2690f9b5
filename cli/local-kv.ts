import { join } from 'node:path';
import type { Entries } from '../dictionary/entries.ts';
import { readConfig } from './project.ts';

/**
 * Writes the entries to the KV of a `wrangler dev --persist-to <state>`, through the Miniflare that it runs
 * on. Wrangler's own ways are slower, and importing it takes over the signals that stop this process.
 */
export async function loadLocalKv(state: string, { buckets, manifest }: Entries): Promise<void> {
  const declared = (await readConfig()).kv_namespaces.find(({ binding }) => binding === 'WORDS');
  // Slow to import, and most commands do without it.
  const { Miniflare } = await import('miniflare');
  const miniflare = new Miniflare({
    script: '',
    modules: true,
    cf: false,
    kvNamespaces: { WORDS: declared?.preview_id ?? declared?.id ?? 'WORDS' },
    defaultPersistRoot: join(state, 'v3'),
  });
  try {
    const kv = await miniflare.getKVNamespace('WORDS');
    for (const { key, value } of [...buckets, manifest]) await kv.put(key, value);
  } finally {
    await miniflare.dispose();
  }
}
