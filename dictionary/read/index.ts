// Reads a word file. A guess that could play a wrong word needs firm evidence: without it, the line is skipped
// and reported, or the file is refused. Each step of `read` has a file, with its rules of thumb as comments.
import { createReadStream } from 'node:fs';
import { resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { makeList, type WordList } from '../word-list.ts';
import { chooseColumn } from './column.ts';
import { isBareList, plainText, rowsOf, wholeLines } from './formats.ts';
import { sheetOf } from './header.ts';
import { itemsOf } from './items.ts';
import { listOf } from './layout.ts';
import { languageOf, listNameOf } from './path.ts';
import { whyRefused } from './refusals.ts';
import { spellAll } from './spelling.ts';
import { decode } from './text.ts';
import { titlesIn } from './titles.ts';
import type { Columns, Item, Reading, Source } from './types.ts';

export { MAX_COLUMNS } from './cells.ts';
export { DEFAULT_DICTIONARY, listNameOf, wordsInName } from './path.ts';

/** A list, and what there is to report of the file that it came from. */
export interface WordFile extends WordList, Reading {}

export interface ReadOptions extends Pick<Source, 'column' | 'isBuilt'> {
  /** A game's own letters. A renamed copy of its file has lost the language that the name gave. */
  game?: { language: string; alphabet: string };
}

/** Two bytes of a file become at most three in KV, so no bucket can pass KV's limit of 25 MiB. */
const MAX_BYTES = 16 * 1024 * 1024;

/** Throws a message that names the file and the cause. */
export async function readWordFile(path: string, options: ReadOptions = {}): Promise<WordFile> {
  try {
    const reading = read(await bytesOf(path), sourceOf(path, options));
    const spellings = reading.found.map(({ spelling }) => spelling);
    const list = makeList(listNameOf(path), reading.source.language, spellings, options.game?.alphabet);
    return { ...reading, ...list };
  } catch (error) {
    throw new Error(`Cannot use the word file ${path}: ${causeOf(error as Error, path)}.`);
  }
}

export function sourceOf(path: string, { game, column, isBuilt }: ReadOptions): Source {
  const language = game?.language ?? languageOf(path) ?? 'en';
  return { path, language, isLanguageNamed: language !== 'en' || languageOf(path) === 'en', column, isBuilt };
}

export function read(bytes: Buffer, source: Source): Reading {
  const { text: file, codePage } = decode(bytes, source.language);
  const text = plainText(file);
  const { items, columns } = itemsIn(text, source);
  const reading = { source, codePage, columns, ...spellAll(items, source.language) };

  const refusal = whyRefused(reading);
  if (!refusal) return reading;
  const mayBeGarbled = codePage !== undefined || text.includes('\ufffd');
  throw new Error(mayBeGarbled ? `${refusal}. If its letters look wrong, save it as UTF-8` : refusal);
}

function itemsIn(text: string, source: Source): { items: Iterable<Item>; columns?: Columns } {
  if (isBareList(text, source.language)) return { items: wholeLines(text) };

  const rows = rowsOf(text, source);
  const sheet = sheetOf(rows, source.language);
  const list = listOf(sheet, source.language);
  const columns = chooseColumn(list, source);
  const titles = titlesIn(list, columns, source.language);
  return { items: itemsOf(rows, titles, list, columns), columns };
}

async function bytesOf(path: string): Promise<Buffer> {
  // One byte past the limit is enough to refuse on, and a pipe has no size to ask for.
  const bytes = await buffer(createReadStream(path, { end: MAX_BYTES }));
  if (bytes.length > MAX_BYTES) throw new Error('it is larger than 16 MiB. Please use a shorter list');
  return bytes;
}

function causeOf({ code, message }: NodeJS.ErrnoException, path: string): string {
  if (code === 'EISDIR') return 'it is a folder';
  if (code === 'EACCES') return 'you may not read it';
  if (code !== 'ENOENT') return message;
  // npm runs a script in the project's root, which need not be where the command was typed.
  return resolve(path) === path ? 'there is no such file' : `there is no such file at ${resolve(path)}`;
}
