import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as esbuild from 'esbuild';

const WEB = fileURLToPath(new URL('.', import.meta.url));
const PUBLIC = join(WEB, 'public');
/** What macOS and Windows leave in a folder, unseen. These can name files that are long gone. */
const SYSTEM_FILE = /^(\.DS_Store|Thumbs\.db|desktop\.ini)$/i;

/** The files of the page, by their paths: those that are built, and those of web/public as they are. */
export async function buildPage(): Promise<Map<string, Uint8Array>> {
  const files = await bundle();
  for (const path of publicPaths()) {
    if (files.has(path)) {
      throw new Error(`The page already has a file named ${path}. Please rename web/public/${path}.`);
    }
    files.set(path, readFileSync(join(PUBLIC, path)));
  }
  return files;
}

/** Minified, with no source map, so that comments stay private. */
async function bundle(): Promise<Map<string, Uint8Array>> {
  const { outputFiles } = await esbuild.build({
    absWorkingDir: WEB,
    entryPoints: ['./main.ts', './not-found.ts', './style.css', './*.html', './_headers'],
    loader: { '.html': 'copy', '': 'copy' },
    outdir: 'out',
    bundle: true,
    minify: true,
    charset: 'utf8',
    format: 'esm',
    target: ['chrome105', 'firefox110', 'safari16'],
    tsconfigRaw: {},
    write: false,
  });
  return new Map(outputFiles.map(({ path, contents }) => [relative(join(WEB, 'out'), path), contents]));
}

function publicPaths(): string[] {
  if (!existsSync(PUBLIC)) return [];
  const paths = readdirSync(PUBLIC, { recursive: true, encoding: 'utf8' });
  return paths.filter((path) => !SYSTEM_FILE.test(basename(path)) && statSync(join(PUBLIC, path)).isFile());
}
