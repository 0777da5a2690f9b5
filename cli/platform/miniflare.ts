import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Miniflare, MiniflareOptions } from 'miniflare';
import type { Entry } from '../../dictionary/entries.ts';
import type { Config } from './project.ts';

/**
 * The bindings of wrangler.toml, stored where `wrangler dev --persist-to <state>` stores them. Wrangler can
 * work these out too, but takes longer to import than the rest of a start.
 */
export function miniflareOptions(config: Config, state: string, script = ''): MiniflareOptions {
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

/** Starts Miniflare, and writes the entries to its KV. */
export async function startMiniflare(entries: Entry[], options: MiniflareOptions): Promise<Miniflare> {
  // An `import` would first scan its 3 MB for exports, which doubles the time.
  const library: typeof import('miniflare') = createRequire(import.meta.url)('miniflare');
  const miniflare = new library.Miniflare(options);
  try {
    const kv = await miniflare.getKVNamespace('WORDS');
    await Promise.all(entries.map(({ key, value }) => kv.put(key, value)));
    return miniflare;
  } catch (error) {
    await miniflare.dispose();
    throw error;
  }
}
