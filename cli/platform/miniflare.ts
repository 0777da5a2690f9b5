import { createRequire } from 'node:module';
import { join } from 'node:path';
import type * as miniflare from 'miniflare';
import type { Entries } from '../../dictionary/entries.ts';
import type { Config } from './project.ts';

// An `import` would first scan its 3 MB for exports, which doubles the time.
export const { Miniflare }: typeof miniflare = createRequire(import.meta.url)('miniflare');

/**
 * The bindings of wrangler.toml, stored where `wrangler dev --persist-to <state>` stores them. Wrangler can
 * work these out too, but takes longer to import than the rest of a start.
 */
export function miniflareOptions(config: Config, state: string, script = ''): miniflare.MiniflareOptions {
  const [words] = config.kv_namespaces;
  return {
    name: config.name,
    script,
    modules: true,
    compatibilityDate: config.compatibility_date,
    compatibilityFlags: config.compatibility_flags,
    cf: false,
    defaultPersistRoot: join(state, 'v3'),
    kvNamespaces: { WORDS: words.preview_id ?? words.id ?? 'WORDS' },
    ratelimits: Object.fromEntries((config.ratelimits ?? []).map(({ name, simple }) => [name, { simple }])),
    durableObjects: Object.fromEntries(
      config.durable_objects.bindings.map((one) => [
        one.name,
        { className: one.class_name, useSQLite: true },
      ]),
    ),
  };
}

export async function putEntries(
  running: miniflare.Miniflare,
  { buckets, manifest }: Entries,
): Promise<void> {
  const kv = await running.getKVNamespace('WORDS');
  for (const { key, value } of [...buckets, manifest]) await kv.put(key, value);
}
