import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as esbuild from 'esbuild';

const WEB = fileURLToPath(new URL('.', import.meta.url));
const PUBLIC = join(WEB, 'public');
/** Such as `.env` and `.git/config`. The web's own `.well-known/` is meant to be seen. */
const HIDDEN = /^(?!\.well-known[\\/])\.|[\\/]\./;
/** What Windows leaves in a folder, unseen. These can name files that are long gone. */
const SYSTEM_FILE = /^(Thumbs\.db|desktop\.ini)$/i;

/** The files of the page, by their paths: those that are built, and those of web/public as they are. */
export async function buildPage(): Promise<Map<string, Uint8Array>> {
  const files = await bundle();
  const builtNames = [...files.keys()];
  for (const path of publicPaths()) {
    // The disks of macOS and Windows take `Index.html` for `index.html`.
    const [name = ''] = path.split(sep);
    const namesake = builtNames.find((built) => built.toLowerCase() === name.toLowerCase());
    if (namesake) {
      throw new Error(`The page already has a file named ${namesake}. Please rename web/public/${name}.`);
    }
    files.set(path, readFileSync(join(PUBLIC, path)));
  }
  return files;
}

/** Minified, with no source map, so that comments stay private. */
async function bundle(): Promise<Map<string, Uint8Array>> {
  const { outputFiles } = await esbuild.build({
    absWorkingDir: WEB,
    entryPoints: ['./main.ts', './not-found.ts', './style.css', './index.html', './404.html', './_headers'],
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
  return readdirSync(PUBLIC, { recursive: true, encoding: 'utf8' })
    .filter((path) => !HIDDEN.test(path) && !SYSTEM_FILE.test(basename(path)))
    .filter((path) => statSync(join(PUBLIC, path)).isFile());
}
