import { createReadStream } from 'node:fs';
import { resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { DEFAULT_LIST, MAX_WORDS } from '../worker/kv/format.ts';
import { decode } from './decode.ts';
import { DEFAULT_DICTIONARY } from './english.ts';
import { makeList, type WordList } from './list.ts';
import { languageOf, listNameOf } from './name.ts';
import { type Parsed, parseWords } from './parse.ts';

export { DEFAULT_DICTIONARY };

/** A list, and what there is to report of the file that it came from. */
export interface WordFile extends WordList, Omit<Parsed, 'spellings'> {
  duplicates: number;
}

/** Two bytes of a file become at most three in KV, so no bucket can pass KV's limit of 25 MiB. */
const MAX_BYTES = 16 * 1024 * 1024;

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'you may not read it',
};

/** Reads a word file, or throws one sentence that names the file and the cause. */
export async function readWordFile(path: string): Promise<WordFile> {
  try {
    // One byte past the limit is enough to refuse on, and a pipe has no size to ask for.
    const bytes = await buffer(createReadStream(path, { end: MAX_BYTES }));
    if (bytes.length > MAX_BYTES) throw new Error('it is larger than 16 MiB. Please use a shorter list');

    const name = resolve(path) === DEFAULT_DICTIONARY ? DEFAULT_LIST : listNameOf(path);
    const language = languageOf(path) ?? 'en';
    const { spellings, ...report } = parseWords(decode(bytes), language);
    const list = makeList(name, language, spellings);
    if (list.words.length > MAX_WORDS) {
      throw new Error(`it has more than ${MAX_WORDS.toLocaleString('en')} words. Please use a shorter list`);
    }
    return { ...list, ...report, duplicates: spellings.length - list.words.length };
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Error(`Cannot use the word file ${path}: ${CAUSES[code] ?? message}.`);
  }
}
