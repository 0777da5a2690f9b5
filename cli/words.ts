import { readWordFile } from '../dictionary/read.ts';
import { MAX_WORD_LENGTH } from '../worker/engine/types.ts';
import { counted } from './text.ts';

/** Reads a word file, and reports on standard error what was kept and what was skipped. */
export async function loadWords(path: string): Promise<string[]> {
  const { words, duplicates, skipped } = await readWordFile(path);
  const repeats = duplicates > 0 ? ` Dropped ${counted(duplicates, 'duplicate')}.` : '';
  console.error(`Kept ${counted(words.length, 'word')}.${repeats}`);

  const { count, firstLines } = skipped;
  if (count > 0) {
    const where = `${count === 1 ? 'line' : 'lines'} ${firstLines.join(', ')}${count > firstLines.length ? ', ...' : ''}`;
    const rule = `A line must be one word of 1 to ${MAX_WORD_LENGTH} letters from a to z.`;
    console.error(`Skipped ${counted(count, 'line')} (${where}). ${rule}`);
  }
  return words;
}
