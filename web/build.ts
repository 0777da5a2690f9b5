import { relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as esbuild from 'esbuild';

const WEB = fileURLToPath(new URL('.', import.meta.url));

/** The files of the page, by their paths. Minified, with no source map, so that comments stay private. */
export async function buildPage(): Promise<Map<string, Uint8Array>> {
  const { outputFiles } = await esbuild.build({
    absWorkingDir: WEB,
    entryPoints: ['./main.ts', './not-found.ts', './style.css', './*.html', './icon.svg', './_headers'],
    loader: { '.html': 'copy', '.svg': 'copy', '': 'copy' },
    outdir: 'out',
    bundle: true,
    minify: true,
    charset: 'utf8',
    format: 'esm',
    target: ['chrome105', 'firefox110', 'safari16'],
    tsconfigRaw: {},
    write: false,
  });
  return new Map(outputFiles.map(({ path, contents }) => [relative(`${WEB}out`, path), contents]));
}
