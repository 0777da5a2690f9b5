// What a build writes: the words that the Worker carries, and the page.
import { join } from 'node:path';
import { buildWords, moduleFiles } from '../dictionary/buckets.ts';
import type { WordList } from '../dictionary/word-list.ts';
import { buildPage } from '../web/build.ts';
import { writeFolder } from './folder.ts';

/** As wrangler.toml names them under dist/. */
export function pathsIn(dist: string): { page: string; words: string; wordsModule: string } {
  return { page: join(dist, 'page'), words: join(dist, 'words'), wordsModule: join(dist, 'words/index.js') };
}

/** Writes nothing until all has been built, so a failure leaves the last build whole. */
export async function writeDist(dist: string, lists: readonly WordList[]): Promise<void> {
  const [page, words] = await Promise.all([buildPage(), buildWords(lists)]);
  await writeFolder(pathsIn(dist).page, page);
  await writeFolder(pathsIn(dist).words, moduleFiles(words));
}
