import { join } from 'node:path';
import type { Entries } from '../entries.ts';
import { writeIfChanged } from './file.ts';

/** Writes a file for each bucket, and the module that the Worker imports as `built-words`. Gives its path. */
export async function writeWords(folder: string, { buckets, manifest }: Entries): Promise<string> {
  const module = [`export const manifest = ${JSON.stringify(manifest)};`, 'export const buckets = {};'];
  for (const [key, words] of buckets) {
    const length = words.indexOf('\n');
    const name = `length-${length}.txt`;
    await writeIfChanged(join(folder, name), Buffer.from(words));
    module.push(`buckets['${key}'] = () => import('./${name}');`);
  }
  const path = join(folder, 'index.js');
  await writeIfChanged(path, Buffer.from(module.join('\n')));
  return path;
}
