// The project as `serve` and `deploy` take it up. They build into a folder of their own, not into the package.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { type Entries, entriesFor } from '../../dictionary/entries.ts';
import { loadLists } from '../../dictionary/lists.ts';
import { isDefaultFile } from '../../dictionary/read/path.ts';
import { ROOT } from '../../dictionary/root.ts';
import { writeWords } from '../../dictionary/write/words.ts';
import { writeFolder } from '../../scripts/folder.ts';
import { buildPage } from '../../web/build.ts';
import type { WordOptions } from '../options.ts';

export const CONFIG = join(ROOT, 'wrangler.toml');

/** For wrangler and Miniflare. An `import` would first scan their megabytes for exports, which doubles the time. */
export const require = createRequire(import.meta.url);

export function loadWrangler(): typeof import('wrangler') {
  return require('wrangler');
}

export interface Words {
  /** Those that the Worker carries. */
  built: Entries;
  /** Those for KV. */
  played: Entries;
}

export async function wordsFor(
  { dictionary, column, wordsOnly }: WordOptions & { wordsOnly?: boolean },
  log = console.error,
): Promise<Words> {
  const played = await entriesFor(await loadLists(dictionary, { column }, log));
  if (dictionary) {
    // The flag is about the files that were given, and the default file may be one of them.
    const options = dictionary.some(isDefaultFile) ? { column } : { isBuilt: true };
    const built = await entriesFor(await loadLists(undefined, options, () => {}));
    return { built, played };
  }
  // The live Worker may have been built with other words, so words that come without it are the operator's.
  if (wordsOnly) return { built: played, played };
  // This tells the Worker to play its built words, now and after later builds.
  const manifest = { ...played.manifest, built: true };
  return { built: played, played: { ...played, manifest } };
}

/** The paths of the page's folder, and of the module `built-words`. */
export interface Staged {
  page: string;
  words: string;
}

export async function stage(folder: string, { built }: Words): Promise<Staged> {
  const page = join(folder, 'page');
  const [words] = await Promise.all([
    writeWords(join(folder, 'words'), built),
    buildPage().then((files) => writeFolder(page, files)),
  ]);
  return { page, words };
}
