import { join } from 'node:path';
import * as esbuild from 'esbuild';
import { ROOT } from '../root.ts';
import { writeIfChanged } from './file.ts';

/** Minified, with no source map, so that comments stay private. */
export async function writePage(folder: string): Promise<void> {
  const { outputFiles } = await esbuild.build({
    absWorkingDir: join(ROOT, 'web'),
    entryPoints: ['./main.ts', './not-found.ts', './style.css', './*.html', './icon.svg', './_headers'],
    loader: { '.html': 'copy', '.svg': 'copy', '': 'copy' },
    outdir: folder,
    bundle: true,
    minify: true,
    charset: 'utf8',
    format: 'esm',
    target: ['chrome105', 'firefox110', 'safari16'],
    tsconfigRaw: {},
    write: false,
  });
  for (const { path, contents, text } of outputFiles) {
    // esbuild only copies HTML. Without its indentation, the page stays under 16 KB.
    const bytes = path.endsWith('.html') ? Buffer.from(text.replace(/\n\s*/g, '\n')) : contents;
    await writeIfChanged(path, bytes);
  }
}
