import { execFileSync } from 'node:child_process';
import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { miniflareFor } from '../../cli/runtime/miniflare.ts';
import { buildDist, writeDist } from '../../scripts/dist.ts';
import { ROOT } from '../../scripts/root.ts';
import { QUIET_ENV } from '../support/quiet.ts';
import { post } from './measure.ts';

const require = createRequire(import.meta.url);

async function inScratchFolder(use) {
  const folder = await mkdtemp(join(tmpdir(), 'hangman-bench-'));
  return use(folder).finally(() => rm(folder, { recursive: true, force: true }));
}

/** wrangler.toml, with floor-worker.ts as its script, and no page: its router would add to both sides of a ratio. */
async function floorConfig(folder) {
  const { rawConfig } = require('wrangler').experimental_readRawConfig({
    config: join(ROOT, 'wrangler.toml'),
  });
  rawConfig.main = join(ROOT, 'test/bench/floor-worker.ts');
  delete rawConfig.assets;
  rawConfig.durable_objects.bindings.push({ name: 'FLOOR', class_name: 'FloorObject' });
  rawConfig.migrations.push({ tag: 'floor', new_sqlite_classes: ['FloorObject'] });
  await writeFile(join(folder, 'wrangler.json'), JSON.stringify(rawConfig));
  return join(folder, 'wrangler.json');
}

/** Runs `use` against floor-worker.ts on bare Miniflare, built with these lists, and with its storage on disk. */
export function onMiniflare(lists, use, { inspectorPort } = {}) {
  return inScratchFolder(async (state) => {
    await writeDist(state, await buildDist(lists));
    const options = {
      dist: state,
      state,
      config: await floorConfig(state),
      log: console.error,
      inspectorPort,
    };
    let miniflare = await miniflareFor(options);
    try {
      let url = await miniflare.unsafeGetDirectURL();
      const restart = async () => {
        await miniflare.dispose();
        miniflare = await miniflareFor(options);
        url = await miniflare.unsafeGetDirectURL();
      };
      return await use({
        post: (path, body) => post(new URL(path, url), body),
        restart,
        inspectorUrl: () => miniflare.getInspectorURL(),
      });
    } finally {
      await miniflare.dispose();
    }
  });
}

/** The bytes that `wrangler deploy` would upload as the Worker: its script, and the built words. */
export function deployedBundle() {
  return inScratchFolder(async (folder) => {
    const command = [require.resolve('wrangler'), 'deploy', '--dry-run', '--outdir', folder];
    execFileSync(process.execPath, command, {
      cwd: ROOT,
      env: { ...process.env, ...QUIET_ENV },
      stdio: 'pipe',
    });
    const modules = (await readdir(folder)).filter((name) => /\.(js|bin)$/.test(name));
    return Buffer.concat(await Promise.all(modules.map((name) => readFile(join(folder, name)))));
  });
}
