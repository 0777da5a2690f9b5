// Which files are the project's word lists.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { listNameOf } from './read/index.ts';

const DICTIONARY = fileURLToPath(new URL('.', import.meta.url));

/** The folder's own README, hidden files, and the locks that Word and Excel keep beside an open file. */
const NO_LIST = /^(README\.md$|\.|~\$)/i;

/** engDictionary.txt, and then the files of lists/ by name. The first is the default list. */
export function projectFiles(dictionary = DICTIONARY): [string, ...string[]] {
  const english = join(dictionary, 'engDictionary.txt');
  const [first, ...rest] = [...[english].filter(existsSync), ...filesIn(join(dictionary, 'lists'))];
  if (first) return [first, ...rest];
  throw new Error(
    'There is no word list. Please save one as dictionary/engDictionary.txt, or put one in dictionary/lists/.',
  );
}

function filesIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  // `week-2` comes before `week-10`.
  const { compare } = new Intl.Collator('en', { numeric: true });
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => !entry.isDirectory() && !NO_LIST.test(entry.name))
    .map(({ name }) => join(folder, name))
    .sort((one, other) => compare(listNameOf(one), listNameOf(other)));
}
