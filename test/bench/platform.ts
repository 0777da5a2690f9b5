import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { bundleWorker } from '../../cli/platform/build.ts';
import { miniflareOptions, startMiniflare } from '../../cli/platform/miniflare.ts';
import { readConfig } from '../../cli/platform/project.ts';
import { buildEntries } from '../../dictionary/entries.ts';

export { bundleWorker as bundle };

/** Runs `use` against floor-worker.ts on bare Miniflare, with these lists in KV and its storage on disk. */
export async function onMiniflare(lists, use, extraOptions = {}) {
  const state = await mkdtemp(join(tmpdir(), 'hangman-bench-'));
  const options = {
    ...miniflareOptions(await readConfig(), state, await bundleWorker('test/bench/floor-worker.ts')),
    ...extraOptions,
  };
  options.durableObjects.FLOOR = { className: 'FloorObject', useSQLite: true };

  const { buckets, manifest } = await buildEntries(lists);
  let miniflare = await startMiniflare([...buckets, manifest], options);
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
      miniflare = await startMiniflare([], options);
      url = await miniflare.ready;
    };
    return await use({ post, restart, inspectorUrl: () => miniflare.getInspectorURL() });
  } finally {
    await miniflare.dispose();
    await rm(state, { recursive: true, force: true });
  }
}
