// Reads word files, within the limits on them all, and tells the operator what was read.
import { counted, printable } from '../worker/contract/text.ts';
import { MAX_LISTS, MAX_WORDS } from '../worker/kv/format.ts';
import { type ReadOptions, readWordFile, type WordFile } from './read/index.ts';
import { reportOn } from './report.ts';

export async function loadLists(
  paths: readonly string[],
  options?: ReadOptions,
  log = console.error,
): Promise<WordFile[]> {
  if (paths.length > MAX_LISTS) {
    throw new Error(
      `Cannot use ${paths.length} word files: the most is ${MAX_LISTS}. Please leave some out.`,
    );
  }
  const files: WordFile[] = [];
  for (const path of paths) {
    const file = await readWordFile(path, options);
    checkName(file, files);
    checkTotal(file, files);
    for (const line of reportOn(file)) log(printable(line));
    files.push(file);
  }
  return files;
}

function checkName({ source, name }: WordFile, earlier: readonly WordFile[]): void {
  const namesake = earlier.find((other) => other.name === name);
  if (!namesake) return;
  throw new Error(
    `Cannot use both ${namesake.source.path} and ${source.path}: each would be the list "${name}". Please rename one.`,
  );
}

function checkTotal(file: WordFile, earlier: readonly WordFile[]): void {
  const total = earlier.reduce((sum, { words }) => sum + words.length, file.words.length);
  if (total <= MAX_WORDS) return;
  throw new Error(
    `Cannot use the word file ${file.source.path}: it brings the lists to ${counted(total, 'word')}, ` +
      `and the most is ${counted(MAX_WORDS, 'word')}. Please use fewer or shorter lists.`,
  );
}
