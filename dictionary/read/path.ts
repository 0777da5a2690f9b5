// What a word file's path says: the name of its list, and its language.
import { parse, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { lowerCase } from '../../worker/engine/alphabet.ts';
import { DEFAULT_LIST } from '../../worker/kv/format.ts';
import { nameOf, usualScriptOf } from './language.ts';

export const DEFAULT_DICTIONARY = fileURLToPath(new URL('../engDictionary.txt', import.meta.url));

export function isDefaultFile(path: string): boolean {
  return resolve(path) === DEFAULT_DICTIONARY;
}

/** `Week 3.v2.txt` is `week-3-v2`. */
export function listNameOf(path: string): string {
  if (isDefaultFile(path)) return DEFAULT_LIST;
  // Outside Turkish, İ leaves its dot behind when it is lowered.
  const stem = lowerCase(parse(path).name, 'en').replaceAll('i\u0307', 'i');
  return stem.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu)?.join('-') ?? 'words';
}

/** `README_en_US.txt` has `README`, `en` and `US`. */
export function wordsInName(path: string): string[] {
  return parse(path).name.split(/[^\p{L}\p{M}]+/u);
}

/** `animales.es.txt` and `es.txt` name Spanish. `my.txt` names nothing, as Burmese letters cannot be played. */
export function languageOf(path: string): string | undefined {
  const code = parse(path).name.split('.').at(-1)?.toLowerCase() ?? '';
  // `in` was Indonesian until 1989, and is far more likely to mean input.
  const isCode = /^[a-z]{2}$/.test(code) && code !== 'in' && nameOf(code) !== code;
  return isCode && usualScriptOf(code) ? code : undefined;
}
