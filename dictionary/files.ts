// Which files are the project's word lists. A deploy publishes every list, so a file has to look like one.
import { type Dirent, existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { listed, printable } from '../worker/contract/text.ts';
import { listNameOf, wordsInName } from './read/index.ts';

const DICTIONARY = fileURLToPath(new URL('.', import.meta.url));

const ENDINGS = ['.txt', '.csv', '.tsv', '.json', '.dic'];
/** Downloaded lists come with files such as `README_en_US.txt` and `LICENSE-MIT.txt`. */
const PAPERWORK = ['readme', 'licence', 'license', 'copying', 'copyright'];
/** The folder's own README, hidden files, and the locks that Word and Excel keep beside an open file. */
const NOT_WORTH_NAMING = /^(README\.md$|\.|~\$)/i;

/** engDictionary.txt, and then the lists in lists/ by name. The first is the default. Logs what else is there. */
export function projectFiles(log = console.error, dictionary = DICTIONARY): string[] {
  const others = entriesIn(dictionary).filter((entry) => !isList(entry));
  if (others.length > 0) log(aboutPassedOver(others));
  const paths = pathsIn(dictionary);
  if (paths.length > 0) return paths;
  throw new Error(
    'There is no word list. Please save one as dictionary/engDictionary.txt, or put one in dictionary/lists/.',
  );
}

/** A text that changes whenever a word file is added, edited, renamed or removed. */
export function stampOfProjectFiles(): string {
  const stamps = pathsIn(DICTIONARY).map((path) => {
    const stats = statSync(path, { throwIfNoEntry: false });
    return [path, stats?.size, stats?.mtimeMs, stats?.ctimeMs];
  });
  return JSON.stringify(stamps);
}

function pathsIn(dictionary: string): string[] {
  // `week-2` comes before `week-10`.
  const { compare } = new Intl.Collator('en', { numeric: true });
  const lists = entriesIn(dictionary)
    .filter(isList)
    .map(({ name }) => join(dictionary, 'lists', name))
    .sort((one, other) => compare(listNameOf(one), listNameOf(other)));
  const english = join(dictionary, 'engDictionary.txt');
  return existsSync(english) ? [english, ...lists] : lists;
}

function entriesIn(dictionary: string): Dirent[] {
  const folder = join(dictionary, 'lists');
  const entries = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
  return entries.filter(({ name }) => !NOT_WORTH_NAMING.test(name));
}

function isList(entry: Dirent): boolean {
  const name = entry.name.toLowerCase();
  const hasEnding = ENDINGS.some((ending) => name.endsWith(ending));
  const isPaperwork = wordsInName(name).some((word) => PAPERWORK.includes(word));
  return hasEnding && !isPaperwork && !entry.isDirectory();
}

function aboutPassedOver(entries: readonly Dirent[]): string {
  const names = entries.map((entry) => `"${printable(entry.name)}${entry.isDirectory() ? '/' : ''}"`);
  const anyOf = new Intl.ListFormat('en-GB', { type: 'disjunction' });
  return (
    `Passed over ${listed(names)} in dictionary/lists/. ` +
    `A list is a file whose name ends in ${anyOf.format(ENDINGS)}, and does not have the word ${anyOf.format(PAPERWORK)}.`
  );
}
