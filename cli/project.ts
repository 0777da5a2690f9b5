import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse } from 'smol-toml';
import { buildPage } from './page.ts';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** The parts of wrangler.toml that the commands look at. */
type Config = {
  main: string;
  build?: object;
  assets: object;
  kv_namespaces: { binding: string; id?: string; preview_id?: string }[];
};

export async function readConfig(): Promise<Config> {
  return parse(await readFile(join(ROOT, 'wrangler.toml'), 'utf8')) as Config;
}

/**
 * Builds the page into an absolute `folder`, with a copy of wrangler.toml that points at it, and gives the
 * copy's path. Wrangler writes beside its configuration, so this keeps it out of an installed package, and
 * keeps two servers out of each other's way.
 */
export async function stageProject(folder: string): Promise<string> {
  const { build: _hook, main, assets, ...rest } = await readConfig();
  const directory = join(folder, 'page');
  await buildPage(directory);
  const path = join(folder, 'wrangler.json');
  await writeFile(
    path,
    JSON.stringify({ ...rest, main: join(ROOT, main), assets: { ...assets, directory } }),
  );
  return path;
}
