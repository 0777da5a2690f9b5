import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse } from 'smol-toml';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** The parts of wrangler.toml that the commands look at. */
export type Config = {
  name: string;
  main: string;
  compatibility_date: string;
  compatibility_flags?: string[];
  build?: object;
  assets: { run_worker_first: string[]; not_found_handling: '404-page' };
  kv_namespaces: [{ binding: string; id?: string; preview_id?: string }];
  durable_objects: { bindings: { name: string; class_name: string }[] };
  ratelimits?: { name: string; simple: { limit: number; period: 10 | 60 } }[];
};

export async function readConfig(): Promise<Config> {
  return parse(await readFile(join(ROOT, 'wrangler.toml'), 'utf8')) as Config;
}
