// All that is known here of Miniflare and its options.
import { join } from 'node:path';
import type { Miniflare } from 'miniflare';
import type { Entries } from '../../dictionary/entries.ts';
import { MANIFEST_KEY } from '../../worker/kv/format.ts';
import { bundleWorker } from './bundle.ts';
import { CONFIG, loadWrangler, require, type Staged } from './project.ts';

interface LocalWorker extends Staged {
  /** As `wrangler dev --persist-to` takes it. */
  state: string;
  log(line: string): void;
  /** In place of wrangler.toml. */
  config?: string;
  inspectorPort?: number;
}

/** Starts the Worker. Wrangler reads its own file, and gives every binding in it. */
export async function miniflareFor(options: LocalWorker): Promise<Miniflare> {
  const { state, page, words, log, inspectorPort } = options;
  const wrangler = loadWrangler();
  const config = wrangler.unstable_readConfig({ config: options.config ?? CONFIG });
  const overrides = { assets: { directory: page } };
  const { workerOptions, externalWorkers } = wrangler.unstable_getMiniflareWorkerOptions(config, undefined, {
    overrides,
  });

  // Given a script in place of a list of modules, Miniflare would parse it in search of imports.
  const contents = await bundleWorker(config, words);
  const modules = [{ type: 'ESModule' as const, path: 'index.js', contents }];
  // Miniflare's main port also has routes of its own, under /cdn-cgi/. A direct one has the page and the Worker.
  const worker = { ...workerOptions, name: config.name, modules, unsafeDirectSockets: [{}] };
  const library: typeof import('miniflare') = require('miniflare');
  return new library.Miniflare({
    workers: [worker, ...externalWorkers],
    cf: false,
    inspectorPort,
    defaultPersistRoot: join(state, 'v3'),
    handleStructuredLogs: ({ message }: { message: string }) => log(message),
  });
}

export async function putEntries(miniflare: Miniflare, { buckets, manifest }: Entries): Promise<void> {
  const kv = await miniflare.getKVNamespace('WORDS');
  // The Worker stores a built bucket itself, when a game first needs it.
  if (!manifest.built) await Promise.all([...buckets].map(([key, words]) => kv.put(key, words)));
  await kv.put(MANIFEST_KEY, JSON.stringify(manifest));
}
