// What the reader knows of each language. The tables are in ../languages.
import letters from '../languages/letters.json' with { type: 'json' };
import usage from '../languages/usage.json' with { type: 'json' };

/** As Unicode writes them: Latin, Greek and Cyrillic. */
export const SCRIPTS = ['Latn', 'Grek', 'Cyrl'] as const;
export type Script = (typeof SCRIPTS)[number];

/** Each language's letters, under a tag such as `es-Latn`. */
export const LETTERS: Record<string, string> = letters;

export function usualScriptOf(language: string): Script | undefined {
  return SCRIPTS.find((script) => script === new Intl.Locale(language).maximize().script);
}

/** Those in which Windows saves the language's text. */
export function codePagesOf(language: string): string[] {
  const pages = Object.entries(usage.codePages).filter(([, languages]) => languages.includes(language));
  return pages.length > 0 ? pages.map(([page]) => page) : ['windows-1252'];
}

/** `es` is `Spanish`. */
export function nameOf(language: string): string {
  return new Intl.DisplayNames('en', { type: 'language' }).of(language) ?? language;
}

/** The script of a lower-case word, if it is all letters of one script that can be played. */
export function scriptOf(word: string): Script | undefined {
  if (/^[a-z]+$/.test(word)) return 'Latn';
  if (/^[а-я]+$/.test(word)) return 'Cyrl';
  // A letter is one UTF-16 unit throughout, so that a string's length counts letters.
  if (/\P{Ll}|[^\0-\uffff]/u.test(word)) return undefined;
  if (/^\p{Script=Latn}+$/u.test(word)) return 'Latn';
  if (/^\p{Script=Grek}+$/u.test(word)) return 'Grek';
  if (/^\p{Script=Cyrl}+$/u.test(word)) return 'Cyrl';
}
