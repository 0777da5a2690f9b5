import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

/** Builds web/ into the folder that is served. Minified, with no source map: comments stay private. */
export async function buildPage(folder: string): Promise<void> {
  const { outputFiles } = await build({
    absWorkingDir: fileURLToPath(new URL('../web', import.meta.url)),
    entryPoints: ['main.ts', 'style.css', 'index.html', 'icon.svg', '_headers'].map((name) => `./${name}`),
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
