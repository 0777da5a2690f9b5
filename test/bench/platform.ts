import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bundleWorker } from '../../cli/platform/build.ts';
import { miniflareOptions, startMiniflare } from '../../cli/platform/miniflare.ts';
import { readConfig } from '../../cli/platform/project.ts';
import { kvEntriesFor } from '../support/words.ts';
import { post } from './measure.ts';

/** Runs `use` against floor-worker.ts on bare Miniflare, with these lists in KV and its storage on disk. */
export async function onMiniflare(lists, use, extraOptions = {}) {
  const state = await mkdtemp(join(tmpdir(), 'hangman-bench-'));
  const options = {
    ...miniflareOptions(await readConfig(), state, await bundleWorker('test/bench/floor-worker.ts')),
    ...extraOptions,
  };
  options.durableObjects.FLOOR = { className: 'FloorObject', useSQLite: true };

  const { buckets, manifest } = await kvEntriesFor(lists);
  let miniflare = await startMiniflare([...buckets, manifest], options);
  try {
    let url = await miniflare.ready;
    const restart = async () => {
      await miniflare.dispose();
      miniflare = await startMiniflare([], options);
      url = await miniflare.ready;
    };
    return await use({
      post: (path, body) => post(new URL(path, url), body),
      restart,
      inspectorUrl: () => miniflare.getInspectorURL(),
    });
  } finally {
    await miniflare.dispose();
    await rm(state, { recursive: true, force: true });
  }
}
