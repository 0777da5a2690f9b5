// The project as `serve` and `deploy` take it up. They build into a folder of their own, not into the package.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { buildPage, buildWords, ROOT } from '../../dictionary/build.ts';
import { type Entries, entriesFor } from '../../dictionary/entries.ts';
import { loadLists } from '../../dictionary/lists.ts';
import type { WordOptions } from '../options.ts';

export const CONFIG = join(ROOT, 'wrangler.toml');

/** For wrangler and Miniflare. An `import` would first scan their megabytes for exports, which doubles the time. */
export const require = createRequire(import.meta.url);

export interface Words {
  /** Those that the Worker carries. */
  built: Entries;
  /** Those for KV. */
  played: Entries;
}

/** With no files, the manifest says to play the built words, now and after later builds. */
export async function wordsFor({ dictionary, column }: WordOptions, log = console.error): Promise<Words> {
  const played = await entriesFor(await loadLists(dictionary, { column }, log));
  if (dictionary) return { played, built: await entriesFor(await loadLists(undefined, {}, () => {})) };
  return { built: played, played: { ...played, manifest: { ...played.manifest, built: true } } };
}

/** The paths of the page's folder, and of the module `built-words`. */
export interface Staged {
  page: string;
  words: string;
}

export async function stage(folder: string, { built }: Words): Promise<Staged> {
  const page = join(folder, 'page');
  const [words] = await Promise.all([buildWords(join(folder, 'words'), built), buildPage(page)]);
  return { page, words };
}
