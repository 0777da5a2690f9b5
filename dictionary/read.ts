import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { decode } from './decode.ts';
import { parseWords, type WordList } from './parse.ts';

export const DEFAULT_DICTIONARY = fileURLToPath(new URL('engDictionary.txt', import.meta.url));

const MAX_BYTES = 16 * 1024 * 1024;

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'you may not read it',
};

/** Reads a word file, or throws one sentence that names the file and the cause. */
export async function readWordFile(path: string): Promise<WordList> {
  try {
    // One byte past the limit is enough to refuse on, and a pipe has no size to ask for.
    const bytes = await buffer(createReadStream(path, { end: MAX_BYTES }));
    if (bytes.length > MAX_BYTES) throw new Error('it is larger than 16 MiB. Please use a shorter list');
    return parseWords(decode(bytes));
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Error(`Cannot use the word file ${path}: ${CAUSES[code] ?? message}.`);
  }
}
