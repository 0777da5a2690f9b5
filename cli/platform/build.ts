import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { build } from 'esbuild';
import { ROOT } from './project.ts';

/** Builds web/ into the folder that is served. Minified, with no source map: comments stay private. */
export async function buildPage(folder: string): Promise<void> {
  const { outputFiles } = await build({
    absWorkingDir: join(ROOT, 'web'),
    entryPoints: ['main.ts', 'not-found.ts', 'style.css', '*.html', 'icon.svg', '_headers'].map(
      (name) => `./${name}`,
    ),
    loader: { '.html': 'copy', '.svg': 'copy', '': 'copy' },
    outdir: folder,
    bundle: true,
    minify: true,
    format: 'esm',
    target: ['chrome105', 'firefox110', 'safari16'],
    tsconfigRaw: {},
    write: false,
  });

  for (const { path, contents } of outputFiles) {
    // A running `wrangler dev` restarts when a file is touched.
    const before = await readFile(path).catch(() => undefined);
    if (before?.equals(contents)) continue;
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, contents);
  }
}

/** Bundles a Worker into one module, as wrangler does. */
export async function bundleWorker(main: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [join(ROOT, main)],
    conditions: ['workerd', 'worker', 'browser'],
    external: ['cloudflare:*'],
    format: 'esm',
    bundle: true,
    minify: true,
    keepNames: true,
    write: false,
  });
  return outputFiles.map(({ text }) => text).join('');
}
