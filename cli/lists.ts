import { parse } from 'node:path';
import { makeList, type WordList } from '../dictionary/list.ts';
import { DEFAULT_DICTIONARY, readWordFile } from '../dictionary/read.ts';
import { MAX_WORD_LENGTH } from '../worker/engine/types.ts';
import { DEFAULT_LIST } from '../worker/kv/format.ts';
import { counted } from './text.ts';

/** Reads word files, or the default one if there are none. It reports on standard error what it read. */
export async function loadLists(paths: readonly string[] = [DEFAULT_DICTIONARY]): Promise<WordList[]> {
  const lists: WordList[] = [];
  for (const path of paths) lists.push(await loadList(path));
  return lists;
}

async function loadList(path: string): Promise<WordList> {
  const { words, duplicates, skipped } = await readWordFile(path);
  const repeats = duplicates > 0 ? ` Dropped ${counted(duplicates, 'duplicate')}.` : '';
  console.error(`Kept ${counted(words.length, 'word')}.${repeats}`);

  const { count, firstLines } = skipped;
  if (count > 0) {
    const where = `${count === 1 ? 'line' : 'lines'} ${firstLines.join(', ')}${count > firstLines.length ? ', ...' : ''}`;
    const rule = `A line must be one word of 1 to ${MAX_WORD_LENGTH} letters from a to z.`;
    console.error(`Skipped ${counted(count, 'line')} (${where}). ${rule}`);
  }
  return makeList(path === DEFAULT_DICTIONARY ? DEFAULT_LIST : parse(path).name, 'en', words);
}
