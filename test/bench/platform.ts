import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { build } from 'esbuild';
import { Miniflare } from 'miniflare';
import { loadLocalKv } from '../../cli/local-kv.ts';
import { ROOT, readConfig } from '../../cli/project.ts';
import { buildEntries } from '../../dictionary/entries.ts';

/** Bundles as wrangler does. */
export async function bundle(entry) {
  const { outputFiles } = await build({
    entryPoints: [join(ROOT, entry)],
    conditions: ['workerd', 'worker', 'browser'],
    external: ['cloudflare:*'],
    format: 'esm',
    bundle: true,
    minify: true,
    keepNames: true,
    write: false,
  });
  return outputFiles[0].text;
}

/** Runs `use` against floor-worker.ts on bare Miniflare, with these words in KV and its storage on disk. */
export async function onMiniflare(words, use, extraOptions = {}) {
  const state = await mkdtemp(join(tmpdir(), 'hangman-bench-'));
  await loadLocalKv(state, await buildEntries(words));
  const options = {
    script: await bundle('test/bench/floor-worker.ts'),
    modules: true,
    compatibilityDate: (await readConfig()).compatibility_date,
    cf: false,
    kvNamespaces: ['WORDS'],
    durableObjects: {
      GAMES: { className: 'GameObject', useSQLite: true },
      FLOOR: { className: 'FloorObject', useSQLite: true },
    },
    defaultPersistRoot: join(state, 'v3'),
    ...extraOptions,
  };

  let miniflare = new Miniflare(options);
  try {
    let url = await miniflare.ready;
    // node:http rather than fetch, whose own cost would pad both sides of a ratio.
    const post = async (path, body = {}) => {
      const [response] = await once(
        request(new URL(path, url), { method: 'POST' }).end(JSON.stringify(body)),
        'response',
      );
      const reply = await json(response);
      if (response.statusCode >= 300) throw new Error(`${path}: ${reply.detail}`);
      return reply;
    };
    const restart = async () => {
      await miniflare.dispose();
      miniflare = new Miniflare(options);
      url = await miniflare.ready;
    };
    return await use({ post, restart, inspectorUrl: () => miniflare.getInspectorURL() });
  } finally {
    await miniflare.dispose();
    await rm(state, { recursive: true, force: true });
  }
}
