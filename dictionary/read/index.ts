// Reads a word file, in the stages that the files beside this one are numbered by.
import { createReadStream } from 'node:fs';
import { parse, resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { lowerCase } from '../../worker/engine/alphabet.ts';
import { DEFAULT_LIST } from '../../worker/kv/format.ts';
import { decode } from './1-text.ts';
import { type Reading, readShape } from './2-shape.ts';
import { spellAll } from './5-words.ts';
import { makeList, type WordList } from './6-list.ts';
import { languageOf } from './language.ts';

export const DEFAULT_DICTIONARY = fileURLToPath(new URL('../engDictionary.txt', import.meta.url));

/** A list, and what there is to report of the file that it came from. */
export interface WordFile extends WordList, Omit<Reading, 'items'>, ReturnType<typeof spellAll> {
  path: string;
  codePage?: string;
}

export interface ReadOptions {
  /** The column to play, counted from 1. */
  column?: number;
  /** A game's own letters, in place of those that the file's name gives. */
  game?: { language: string; alphabet: string };
}

/** Two bytes of a file become at most three in KV, so no bucket can pass KV's limit of 25 MiB. */
const MAX_BYTES = 16 * 1024 * 1024;
const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'you may not read it',
};

/** Throws a message that names the file and the cause. */
export async function readWordFile(path: string, { column, game }: ReadOptions = {}): Promise<WordFile> {
  let doubt = '';
  try {
    // One byte past the limit is enough to refuse on, and a pipe has no size to ask for.
    const bytes = await buffer(createReadStream(path, { end: MAX_BYTES }));
    if (bytes.length > MAX_BYTES) throw new Error('it is larger than 16 MiB. Please use a shorter list');

    const language = game?.language ?? languageOf(path) ?? 'en';
    const { text, codePage } = decode(bytes, language);
    if (codePage || text.includes('\ufffd')) doubt = ' If its letters look wrong, save it as UTF-8.';
    const { items, ...shape } = readShape(text, language, column);
    const words = spellAll(items, language);
    const spellings = words.found.map(({ spelling }) => spelling);
    const list = makeList(listNameOf(path), language, spellings, game?.alphabet);
    return { path, codePage, ...shape, ...words, ...list };
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Error(`Cannot use the word file ${path}: ${CAUSES[code] ?? message}.${doubt}`);
  }
}

/** `Week 3.v2.txt` is `week-3-v2`. */
export function listNameOf(path: string): string {
  if (resolve(path) === DEFAULT_DICTIONARY) return DEFAULT_LIST;
  const stem = lowerCase(parse(path).name, 'en').replaceAll('i\u0307', 'i');
  return stem.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu)?.join('-') ?? 'words';
}
