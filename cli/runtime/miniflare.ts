// All that is known here of Miniflare and its options.
import { readdir, readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Miniflare } from 'miniflare';
import { pathsIn } from '../../scripts/dist.ts';
import { ROOT } from '../../scripts/root.ts';
import { MANIFEST_KEYS } from '../../worker/kv/format.ts';
import { bundleWorker } from './bundle.ts';

/** For wrangler and Miniflare. An `import` would first scan their megabytes for exports, which doubles the time. */
const require = createRequire(import.meta.url);

interface LocalWorker {
  /** The folder that holds a build. */
  dist: string;
  /** As `wrangler dev --persist-to` takes it. */
  state: string;
  log(line: string): void;
  /** In place of wrangler.toml. */
  config?: string;
  inspectorPort?: number;
}

/** Starts the Worker. Wrangler reads its own file, and gives every binding in it. */
export async function miniflareFor(options: LocalWorker): Promise<Miniflare> {
  const { dist, state, log, inspectorPort } = options;
  const { page, words, wordsModule } = pathsIn(dist);
  const wrangler: typeof import('wrangler') = require('wrangler');
  const config = wrangler.unstable_readConfig({ config: options.config ?? join(ROOT, 'wrangler.toml') });
  const overrides = { assets: { directory: page } };
  const { workerOptions, externalWorkers } = wrangler.unstable_getMiniflareWorkerOptions(config, undefined, {
    overrides,
  });

  // Given a script in place of a list of modules, Miniflare would parse it in search of imports.
  const script = {
    type: 'ESModule' as const,
    path: 'index.js',
    contents: await bundleWorker(config, wordsModule),
  };
  const modules = [script, ...(await bucketModulesIn(words))];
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

async function bucketModulesIn(folder: string) {
  const names = (await readdir(folder)).filter((name) => name.endsWith('.bin'));
  return Promise.all(
    names.map(async (path) => ({
      type: 'Data' as const,
      path,
      contents: await readFile(join(folder, path)),
    })),
  );
}

/** A manifest here only names the files of an earlier start, and would keep those lists on offer. */
export async function forgetLoadedLists(miniflare: Miniflare): Promise<void> {
  const kv = await miniflare.getKVNamespace('WORDS');
  for (const key of MANIFEST_KEYS) await kv.delete(key);
}
