// The [build] command of wrangler.toml, which makes a bare `wrangler dev` playable. It runs twice at start,
// at every change and on deploy, so it loads the words only when they have changed.
import { createHash } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buildEntries } from '../../dictionary/entries.ts';
import { DEFAULT_DICTIONARY } from '../../dictionary/read.ts';
import { MANIFEST_FORMAT } from '../../worker/kv/format.ts';
import { loadLists } from '../lists.ts';
import { buildPage } from './build.ts';
import { miniflareOptions, startMiniflare } from './miniflare.ts';
import { ROOT, readConfig } from './project.ts';

await buildPage(join(ROOT, 'dist/page'));

if (process.env.WRANGLER_COMMAND === 'deploy') {
  console.warn(
    'Warning: "wrangler deploy" loads no words, and a game cannot start without them. Use "npm run deploy".',
  );
}

if (process.env.WRANGLER_COMMAND === 'dev') {
  const config = await readConfig();
  const state = join(ROOT, '.wrangler/state');
  const stampFile = join(state, 'v3/kv/loaded.sha256');
  const stamp = createHash('sha256')
    .update(JSON.stringify([MANIFEST_FORMAT, config.kv_namespaces]))
    .update(await readFile(DEFAULT_DICTIONARY))
    .digest('hex');

  if (stamp !== (await readFile(stampFile, 'utf8').catch(() => undefined))) {
    const { buckets, manifest } = await buildEntries(await loadLists());
    const options = { ...miniflareOptions(config, state), durableObjects: {} };
    await (await startMiniflare([...buckets, manifest], options)).dispose();
    await writeFile(stampFile, stamp);
  }
}
