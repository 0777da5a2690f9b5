// What the cells of a header say. A label is known in any letter case, and with or without its accents.
import usage from '../languages/usage.json' with { type: 'json' };
import { LETTERS, usualScriptOf } from './language.ts';

const plain = (text: string): string => text.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '');
const wordsIn = (cell: string): string[] => plain(cell).match(/\p{L}+/gu) ?? [];

/** Latin is taught widely, but has no letters of its own in the table. */
const CODES = new Set(['la', ...Object.keys(LETTERS).map((tag) => tag.slice(0, 2))]);
const NOTE_LABELS = new Set(usage.noteLabels.map(plain));
const WORDS_FOR_WORD = new Set(usage.wordLabels.map(plain));
const WORD_LABELS = new Set([...WORDS_FOR_WORD, ...usage.partsOfSpeech, 'translation']);
const WEAK_LABELS = new Set(usage.weakLabels);
const TRANSLATION_LABELS = new Set(usage.translationLabels.map(plain));
const CATEGORY_LABELS = new Set(usage.categoryLabels.map(plain));
const LABELS = new Set([
  ...WORD_LABELS,
  ...NOTE_LABELS,
  ...WEAK_LABELS,
  ...TRANSLATION_LABELS,
  ...CATEGORY_LABELS,
  ...usage.otherLabels.map(plain),
]);

/** Whether a cell names a column, as `word`, `Deutsch`, `es` and `Spanish word` do, in a list of that language. */
export function isLabel(cell: string, language: string): boolean {
  if (isLanguageCode(cell) || isLanguageName(cell, language)) return true;
  if (isStartOfTitle(cell)) return false;
  const words = wordsIn(cell);
  return words.length > 0 && words.every((word) => LABELS.has(word) || isLanguageName(word, language));
}

/** `Topic` heads a column, but `Topic 3`, `Term 1` and `Topic:` begin a title. */
function isStartOfTitle(cell: string): boolean {
  return /\d|:$/.test(cell) && wordsIn(cell).some((word) => CATEGORY_LABELS.has(word) || word === 'term');
}

export function startsWithCategory(cell: string): boolean {
  return CATEGORY_LABELS.has(wordsIn(cell)[0] ?? '');
}

/** Such as `back` and `it`, which are far more often words to learn. */
export function isWeakLabel(cell: string): boolean {
  return isLanguageCode(cell) || WEAK_LABELS.has(plain(cell));
}

/** Such as `word`, `noun` and `translation`, which head a column of words. */
export function isWordLabel(cell: string): boolean {
  return WORD_LABELS.has(plain(cell));
}

/** Such as `word`, `term` and `palabra`. */
export function meansWord(cell: string): boolean {
  return WORDS_FOR_WORD.has(plain(cell));
}

/** `term` is too often a word to learn, or a school's term. */
export function surelyMeansWord(cell: string): boolean {
  return meansWord(cell) && plain(cell) !== 'term';
}

export function meansTranslation(cell: string): boolean {
  return TRANSLATION_LABELS.has(plain(cell));
}

export function isPartOfSpeech(cell: string): boolean {
  return usage.partsOfSpeech.includes(plain(cell));
}

export function isNoteLabel(cell: string): boolean {
  return wordsIn(cell).some((word) => NOTE_LABELS.has(word));
}

export function isLanguageCode(cell: string): boolean {
  return CODES.has(cell.toLowerCase());
}

export function isLanguageName(cell: string, language: string): boolean {
  return codesByName(language).has(plain(cell));
}

/** The same for cells that say the same, such as `Español` and `SPANISH`. */
export function meaningOf(cell: string, language: string): string {
  const text = plain(cell);
  return codesByName(language).get(text)?.[0] ?? text;
}

/** `es`, `Español` and `Spanish word (unit 3)` all name `es`. `Spanish example` only mentions it. */
export function namesLanguage(cell: string, language: string): boolean {
  const name = nameIn(cell);
  return name === language || (codesByName(language).get(name)?.includes(language) ?? false);
}

/** The code of the language that a text such as `German` or `español` spells out, if that can be played. */
export function languageSpelledBy(text: string): string | undefined {
  return codesByName('en').get(nameIn(text))?.find(usualScriptOf);
}

export function namesOtherLanguage(cell: string, language: string): boolean {
  return isLanguageName(nameIn(cell), language) && !namesLanguage(cell, language);
}

export function namesAnyLanguage(cell: string, language: string): boolean {
  return isLanguageCode(nameIn(cell)) || isLanguageName(nameIn(cell), language);
}

function nameIn(cell: string): string {
  const words = wordsIn(cell.replace(/\(.*\)/, ''));
  return words.filter((word) => !WORD_LABELS.has(word)).join(' ');
}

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
      const name = plain(names.of(code) ?? '');
      if (name) codes.set(name, [...(codes.get(name) ?? []), code]);
    }
  }
  made.set(language, codes);
  return codes;
}
