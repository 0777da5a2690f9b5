// What the cells of a header say.
import usage from '../languages/usage.json' with { type: 'json' };
import { LETTERS } from './language.ts';

/** Latin is taught widely, but has no letters of its own in the table. */
const CODES = new Set(['la', ...Object.keys(LETTERS).map((tag) => tag.slice(0, 2))]);
const NOTE_LABELS = new Set(usage.noteLabels);
const WORD_LABELS = new Set(usage.wordLabels);
const LABELS = new Set([...WORD_LABELS, ...NOTE_LABELS, ...usage.otherLabels]);

/** Whether a cell names a column, as `word`, `Deutsch`, `es` and `Spanish word` do, in a list of that language. */
export function isLabel(cell: string, language: string): boolean {
  if (isLanguageCode(cell) || isLanguageName(cell, language)) return true;
  const words = wordsIn(cell);
  return words.length > 0 && words.every((word) => LABELS.has(word) || isLanguageName(word, language));
}

export function isNoteLabel(cell: string): boolean {
  return wordsIn(cell).some((word) => NOTE_LABELS.has(word));
}

export function isLanguageCode(cell: string): boolean {
  return CODES.has(cell.toLowerCase());
}

export function isLanguageName(cell: string, language: string): boolean {
  return codesByName(language).has(lowered(cell));
}

/** `es`, `Español` and `Spanish word (unit 3)` all name `es`. `Spanish example` only mentions it. */
export function namesLanguage(cell: string, language: string): boolean {
  const words = wordsIn(cell.replace(/\(.*\)/, ''));
  const name = words.filter((word) => !WORD_LABELS.has(word)).join(' ');
  return name === language || (codesByName(language).get(name)?.includes(language) ?? false);
}

const lowered = (text: string): string => text.toLowerCase().normalize();
const wordsIn = (cell: string): string[] => lowered(cell).match(/[\p{L}\p{M}]+/gu) ?? [];

/** Each takes a few thousand look-ups to make. */
const made = new Map<string, Map<string, string[]>>();

/** Every language's name in English, in the list's language, and in those that are often taught. */
function codesByName(language: string): Map<string, string[]> {
  const known = made.get(language);
  if (known) return known;
  const codes = new Map<string, string[]>();
  for (const speaker of new Set(['en', language, ...usage.oftenTaught])) {
    const names = new Intl.DisplayNames(speaker, { type: 'language', fallback: 'none' });
    for (const code of new Set([...CODES, language])) {
      const name = names.of(code)?.toLowerCase();
      if (name) codes.set(name, [...(codes.get(name) ?? []), code]);
    }
  }
  made.set(language, codes);
  return codes;
}
