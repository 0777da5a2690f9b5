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

/** The files of each folder, by name. */
export interface Dist {
  page: Map<string, Uint8Array>;
  words: Map<string, Uint8Array>;
}

/** It works in memory, so a failure leaves the last build whole. */
export async function buildDist(lists: readonly WordList[]): Promise<Dist> {
  const words = moduleFiles(await buildWords(lists));
  // The page comes after the slow words, so that it is as fresh as it can be.
  return { words, page: await buildPage() };
}

export async function writeDist(folder: string, { page, words }: Dist): Promise<void> {
  await writeFolder(pathsIn(folder).page, page);
  await writeFolder(pathsIn(folder).words, words);
}
