import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const DEFAULT_DICTIONARY = fileURLToPath(new URL('engDictionary.txt', import.meta.url));

/** Whether most of these are common English words. */
export function areEnglish(words: readonly string[]): boolean {
  const common = new Set(readFileSync(DEFAULT_DICTIONARY, 'utf8').split('\n'));
  // The default list holds base words only.
  const isCommon = (word: string): boolean =>
    common.has(word) || common.has(word.replace(/[sd]$/, '')) || common.has(word.replace(/(es|ed|ing)$/, ''));
  return 2 * words.filter((word) => isCommon(word.toLowerCase())).length > words.length;
}
