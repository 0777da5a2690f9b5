// Reads a word file, in the stages that the files beside this one are numbered by.
import { createReadStream } from 'node:fs';
import { resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { makeList, type WordList } from '../word-list.ts';
import { decode } from './1-text.ts';
import { type Reading, readShape } from './2-shape.ts';
import { type Spellings, spellAll, whyUnplayable } from './5-words.ts';
import type { Wanted } from './item.ts';
import { adviceOnArticles } from './naming.ts';
import { languageOf, listNameOf } from './path.ts';

export { DEFAULT_DICTIONARY, listNameOf } from './path.ts';
export { MAX_COLUMNS } from './rules/cells.ts';

/** A list, and what there is to report of the file that it came from. */
export interface WordFile extends WordList, Omit<Reading, 'items'>, Spellings {
  path: string;
  wanted: Wanted;
  codePage?: string;
}

export interface ReadOptions extends Pick<Wanted, 'column' | 'isBuilt'> {
  /** A game's own letters. A renamed copy of its file has lost the language that the name gave. */
  game?: { language: string; alphabet: string };
}

/** Two bytes of a file become at most three in KV, so no bucket can pass KV's limit of 25 MiB. */
const MAX_BYTES = 16 * 1024 * 1024;

/** Throws a message that names the file and the cause. */
export async function readWordFile(path: string, { game, ...options }: ReadOptions = {}): Promise<WordFile> {
  const language = game?.language ?? languageOf(path) ?? 'en';
  const wanted = { ...options, language, isLanguageNamed: language !== 'en' || languageOf(path) === 'en' };
  let doubt = '';
  try {
    const { text, codePage } = decode(await bytesOf(path), language);
    if (codePage || text.includes('\ufffd')) doubt = ' If its letters look wrong, save it as UTF-8.';
    const words = wordsIn(text, path, wanted);
    const spellings = words.found.map(({ spelling }) => spelling);
    const list = makeList(listNameOf(path), language, spellings, game?.alphabet);
    return { path, wanted, codePage, ...words, ...list };
  } catch (error) {
    throw new Error(`Cannot use the word file ${path}: ${causeOf(error as Error, path)}.${doubt}`);
  }
}

async function bytesOf(path: string): Promise<Buffer> {
  // One byte past the limit is enough to refuse on, and a pipe has no size to ask for.
  const bytes = await buffer(createReadStream(path, { end: MAX_BYTES }));
  if (bytes.length > MAX_BYTES) throw new Error('it is larger than 16 MiB. Please use a shorter list');
  return bytes;
}

function wordsIn(text: string, path: string, wanted: Wanted): Omit<Reading, 'items'> & Spellings {
  const { items, ...shape } = readShape(text, wanted);
  const spellings = spellAll(items, wanted.language);
  const cause = whyUnplayable(spellings);
  if (!cause) return { ...shape, ...spellings };
  const advice = wanted.isLanguageNamed ? undefined : adviceOnArticles(path, spellings);
  throw new Error(`${cause}. ${advice ?? 'Please put one word on each line'}`);
}

function causeOf({ code, message }: NodeJS.ErrnoException, path: string): string {
  if (code === 'EISDIR') return 'it is a folder';
  if (code === 'EACCES') return 'you may not read it';
  if (code !== 'ENOENT') return message;
  // npm runs a script in the project's root, which need not be where the command was typed.
  return resolve(path) === path ? 'there is no such file' : `there is no such file at ${resolve(path)}`;
}
