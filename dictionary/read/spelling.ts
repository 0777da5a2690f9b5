// From items to words that can be played: in lower case, and all of one script.
import { lowerCase } from '../../worker/engine/alphabet.ts';
import { MAX_WORD_LENGTH } from '../../worker/engine/types.ts';
import { SCRIPTS, scriptOf, usualScriptOf } from './language.ts';
import { countOf, hasFlags, isLetters } from './looks.ts';
import type { Item, Reading, Spelled } from './types.ts';

/** A word of basic letters has no flaw but perhaps its length. */
const BASIC = /^[A-Za-zА-я]+$/;
/** What is left of an accent after a program took UTF-8 for another encoding, or the other way round. */
const GARBLED = /\ufffd|\p{Ll}Ã|Ã[\xa1-\xbfŸ]/u;
const JOINED = /\p{L}[\s\p{Pd}'’ʼ]|['’ʼ]\p{L}/u;
/** A learner's stress mark, and the dot that İ leaves behind in other languages than Turkish. */
const SPARE_MARK = /(?<=\p{Script=Cyrillic})\u0301|(?<=i)\u0307/gu;
/** Small capitals and the kelvin sign, which Unicode counts as Latin letters. */
const SYMBOL = /[\u1d00-\u1dbf\u212a]/;

export function spellAll(items: Iterable<Item>, language: string): Pick<Reading, 'found' | 'skipped'> {
  const all = Array.from(items, (item) => spell(item, language));
  const words = keptOf(all);
  skipOtherScripts(words, language);
  return { found: keptOf(words), skipped: all.filter(({ skipped }) => skipped) };
}

/** A long list is copied only if it must be. */
function keptOf(all: Spelled[]): Spelled[] {
  return all.some(({ skipped }) => skipped) ? all.filter(({ skipped }) => !skipped) : all;
}

function spell({ line, word, cell, skipped }: Item, language: string): Spelled {
  const lower = lowered(word, language);
  // Most words need none of the slower steps.
  const isBasic = BASIC.test(word) && word.length <= MAX_WORD_LENGTH;
  const spelling = isBasic ? lower : lower.normalize().replace(SPARE_MARK, '');
  return { line, word, cell, spelling, skipped: skipped ?? (isBasic ? undefined : flawIn(word, spelling)) };
}

/** Only three languages have a rule of their own, for I, and to ask for one is several times slower. */
function lowered(word: string, language: string): string {
  const hasOwnRule = language === 'tr' || language === 'az' || language === 'lt';
  return hasOwnRule ? lowerCase(word, language) : word.toLowerCase();
}

function flawIn(word: string, spelling: string): string | undefined {
  if (GARBLED.test(word)) return 'with letters spoiled by a wrong encoding';
  if (hasFlags(word)) return "with Hunspell's flags, which are read only if the file's name ends in .dic";
  if (JOINED.test(word)) return 'with a space, hyphen or apostrophe';
  if (!isLetters(word) || SYMBOL.test(word)) return 'with something other than letters';
  if (spelling.length > MAX_WORD_LENGTH) return `with more than ${MAX_WORD_LENGTH} letters`;
}

/** The list's script is that of most words. */
function skipOtherScripts(words: readonly Spelled[], language: string): void {
  const scripts = words.map(({ spelling }) => scriptOf(spelling));
  // The sort is stable, so the language's own wins a tie.
  const [commonest] = [usualScriptOf(language), ...SCRIPTS]
    .map((script) => ({ script, count: countOf(scripts, (one) => one === script) }))
    .sort((one, other) => other.count - one.count);
  for (const [at, word] of words.entries()) {
    if (scripts[at] !== commonest?.script) word.skipped = "with letters outside the list's script";
  }
}
