// What the reader knows of each language. The tables are in ../languages.
import { parse } from 'node:path';
import letters from '../languages/letters.json' with { type: 'json' };
import usage from '../languages/usage.json' with { type: 'json' };

/** As Unicode writes them: Latin, Greek and Cyrillic. */
export const SCRIPTS = ['Latn', 'Grek', 'Cyrl'] as const;
export type Script = (typeof SCRIPTS)[number];

/** Each language's letters, under a tag such as `es-Latn`. */
export const LETTERS: Record<string, string> = letters;

/** Matches an article before one word. In a language that has none in the table, it matches nothing. */
export function articleIn(language: string): RegExp {
  const articles = (usage.articles as Record<string, string>)[language]?.split(' ') ?? ['[]'];
  const patterns = articles.map((one) => (one.endsWith("'") ? one.replace("'", "['’ʼ]") : `${one}\\s`));
  return new RegExp(`^(?:${patterns.join('|')})\\s*(?=[\\p{L}\\p{M}]+$)`, 'iu');
}

/** Tests whether a cell names a column, as `word`, `Deutsch`, `Englisch` and `es` do. It is slow to make. */
export function labelTest(): (cell: string) => boolean {
  const codes = Object.keys(LETTERS).map((tag) => tag.slice(0, 2));
  const namesIn = (language: string): (string | undefined)[] => {
    const names = new Intl.DisplayNames(language, { type: 'language' });
    return codes.map((code) => names.of(code)?.toLowerCase());
  };
  const labels = new Set([...usage.columnLabels, ...codes, ...['en', ...usage.oftenTaught].flatMap(namesIn)]);
  return (cell) => labels.has(cell.toLowerCase().normalize());
}

/** `animales.es.txt` and `es.txt` name Spanish. `my.txt` names nothing, as Burmese letters cannot be played. */
export function languageOf(path: string): string | undefined {
  const code = parse(path).name.split('.').at(-1)?.toLowerCase() ?? '';
  // `in` was Indonesian until 1989, and is far more likely to mean input.
  const isCode = /^[a-z]{2}$/.test(code) && code !== 'in' && nameOf(code) !== code;
  return isCode && usualScriptOf(code) ? code : undefined;
}

export function usualScriptOf(language: string): Script | undefined {
  return SCRIPTS.find((script) => script === new Intl.Locale(language).maximize().script);
}

/** `es` is `Spanish`. */
export function nameOf(language: string): string {
  return new Intl.DisplayNames('en', { type: 'language' }).of(language) ?? language;
}

/** The script of a lower-case word, if it is all letters of one script that can be played. */
export function scriptOf(word: string): Script | undefined {
  // A letter is one UTF-16 unit throughout, so that a string's length counts letters.
  if (/\P{Ll}|[^\0-\uffff]/u.test(word)) return undefined;
  if (/^\p{Script=Latn}+$/u.test(word)) return 'Latn';
  if (/^\p{Script=Grek}+$/u.test(word)) return 'Grek';
  if (/^\p{Script=Cyrl}+$/u.test(word)) return 'Cyrl';
}
