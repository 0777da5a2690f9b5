import { parse } from 'node:path';
import { lowerCase, type Script } from '../worker/engine/alphabet.ts';

const SCRIPTS: Record<string, Script> = { Latn: 'Latin', Grek: 'Greek', Cyrl: 'Cyrillic' };
const LANGUAGES = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });

/** `Week 3.v2.txt` is `week-3-v2`. */
export function listNameOf(path: string): string {
  const parts = lowerCase(parse(path).name, 'en')
    .replaceAll('i\u0307', 'i')
    .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu);
  return parts?.join('-') ?? 'words';
}

/** `animales.es.txt` and `es.txt` name Spanish. `my.txt` names nothing, as Burmese letters cannot be played. */
export function languageOf(path: string): string | undefined {
  const code = parse(path).name.split('.').at(-1)?.toLowerCase() ?? '';
  // `in` was Indonesian until 1989, and is far more likely to mean input.
  const isCode = /^[a-z]{2}$/.test(code) && code !== 'in' && LANGUAGES.of(code);
  return isCode && usualScriptOf(code) ? code : undefined;
}

export function usualScriptOf(language: string): Script | undefined {
  return SCRIPTS[new Intl.Locale(language).maximize().script ?? ''];
}

/** `es` is `Spanish`. */
export function inEnglish(language: string): string {
  return LANGUAGES.of(language) ?? language;
}
