// `npm run build`, which wrangler runs before `dev` and `deploy`. It writes dist/words and dist/page.
import { existsSync, realpathSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as esbuild from 'esbuild';
import { printable } from '../worker/contract/text.ts';
import { type Entries, entriesFor } from './entries.ts';
import { loadLists } from './lists.ts';
import { DEFAULT_DICTIONARY } from './read/index.ts';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** Writes a file for each bucket, and the module that the Worker imports as `built-words`. Gives its path. */
export async function buildWords(folder: string, { buckets, manifest }: Entries): Promise<string> {
  const module = [`export const manifest = ${JSON.stringify(manifest)};`, 'export const buckets = {};'];
  for (const [key, words] of buckets) {
    const name = `length-${words.indexOf('\n')}.txt`;
    await writeIfChanged(join(folder, name), Buffer.from(words));
    module.push(`buckets['${key}'] = () => import('./${name}');`);
  }
  await writeIfChanged(join(folder, 'index.js'), Buffer.from(module.join('\n')));
  return join(folder, 'index.js');
}

/** Minified, with no source map, so that comments stay private. */
export async function buildPage(folder: string): Promise<void> {
  const { outputFiles } = await esbuild.build({
    absWorkingDir: join(ROOT, 'web'),
    entryPoints: ['./main.ts', './not-found.ts', './style.css', './*.html', './icon.svg', './_headers'],
    loader: { '.html': 'copy', '.svg': 'copy', '': 'copy' },
    outdir: folder,
    bundle: true,
    minify: true,
    format: 'esm',
    target: ['chrome105', 'firefox110', 'safari16'],
    tsconfigRaw: {},
    write: false,
  });
  for (const { path, contents } of outputFiles) await writeIfChanged(path, contents);
}

/** A running `wrangler dev` restarts whenever a file is touched. */
async function writeIfChanged(path: string, contents: Uint8Array): Promise<void> {
  if ((await readFile(path).catch(() => undefined))?.equals(contents)) return;
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, contents);
}

async function build(): Promise<void> {
  // This reads the file, reports on it, and sorts it into buckets. A bad file stops here, with dist/ untouched.
  const entries = await entriesFor(await loadLists([DEFAULT_DICTIONARY]));
  await buildWords(join(ROOT, 'dist/words'), entries);
  await buildPage(join(ROOT, 'dist/page'));
}

// `hangman serve` and `hangman deploy` only import the steps above, to build into a folder of their own.
const [, script = ''] = process.argv;
if (existsSync(script) && realpathSync(script) === fileURLToPath(import.meta.url)) {
  build().catch(({ message }: Error) => {
    console.error(printable(message));
    process.exitCode = 1;
  });
}
