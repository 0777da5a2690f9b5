// From items to words: in lower case, without articles, and all of one script.
import { lowerCase } from '../../worker/engine/alphabet.ts';
import { MAX_WORD_LENGTH } from '../../worker/engine/types.ts';
import { cite, countOf, HEADING, type Item, isCapitalised, isLetters } from './item.ts';
import { SCRIPTS, scriptOf, usualScriptOf } from './language.ts';
import { articleIn } from './leads.ts';

/** Its `word` is as the file has it, but for any article. */
export interface Spelled extends Item {
  spelling: string;
  hadArticle?: boolean;
}

/** A word of basic letters has no article, and no flaw but perhaps its length. */
const BASIC = /^[A-Za-zА-я]+$/;
/** What is left of an accent after a program took UTF-8 for another encoding, or the other way round. */
const GARBLED = /\ufffd|\p{Ll}Ã|Ã[\xa1-\xbfŸ]/u;
const JOINED = /\p{L}[\s\p{Pd}'’ʼ]|['’ʼ]\p{L}/u;
/** A learner's stress mark, and the dot that İ leaves behind in other languages than Turkish. */
const SPARE_MARK = /(?<=\p{Script=Cyrillic})\u0301|(?<=i)\u0307/gu;
/** Small capitals and the kelvin sign, which Unicode counts as Latin letters. */
const SYMBOL = /[\u1d00-\u1dbf\u212a]/;

/** Both are in the file's order, with any repeats. */
export interface Spellings {
  found: Spelled[];
  skipped: Item[];
}

export function spellAll(items: Iterable<Item>, language: string): Spellings {
  const article = articleIn(language);
  const all = Array.from(items, (item) => spell(item, article, language));
  const words = keptOf(all);
  skipOtherScripts(words, language);
  skipTitlesAmongNouns(words);
  return { found: keptOf(words), skipped: all.filter(({ skipped }) => skipped) };
}

/** A long list is copied only if it must be. */
function keptOf(all: Spelled[]): Spelled[] {
  return all.some(({ skipped }) => skipped) ? all.filter(({ skipped }) => !skipped) : all;
}

function spell(item: Item, article: RegExp, language: string): Spelled {
  // Most words need none of the slower steps.
  if (BASIC.test(item.word) && item.word.length <= MAX_WORD_LENGTH && !item.cell) {
    return {
      line: item.line,
      word: item.word,
      spelling: lowered(item.word, language),
      skipped: item.skipped,
    };
  }
  const word = item.word.replace(article, '');
  const spelling = lowered(word, language).replace(SPARE_MARK, '');
  const skipped = item.skipped ?? flawIn(word, spelling);
  return { line: item.line, cell: item.cell, word, spelling, hadArticle: word !== item.word, skipped };
}

/** Only three languages have a rule of their own, for I, and to ask for one is several times slower. */
function lowered(word: string, language: string): string {
  const hasOwnRule = language === 'tr' || language === 'az' || language === 'lt';
  return hasOwnRule ? lowerCase(word, language) : word.toLowerCase().normalize();
}

function flawIn(word: string, spelling: string): string | undefined {
  if (GARBLED.test(word)) return 'with letters spoiled by a wrong encoding';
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

/** Where a third of the words have articles, `Animales` alone on its line above `el perro` is a title. */
function skipTitlesAmongNouns(words: readonly Spelled[]): void {
  const nouns = countOf(words, ({ hadArticle }) => hadArticle === true);
  if (nouns < words.length / 3) return;
  const standsAlone = ({ line, word }: Item): boolean => line.text.trim() === word && isCapitalised(word);
  const titles = words.filter((word, at) => standsAlone(word) && words[at + 1]?.hadArticle);
  if (titles.length >= nouns) return;
  for (const title of titles) title.skipped = 'like a title, with a capital and no article';
}

/** The reason to refuse a file, if it has no words to be sure of. */
export function whyUnplayable({ found, skipped }: Spellings): string | undefined {
  const flawed = skipped.filter((one) => one.skipped !== HEADING);
  const [first] = found;
  if (!first) {
    if (flawed[0]) return `no line is a word. One is ${cite(flawed[0])}, ${flawed[0].skipped}`;
    return skipped[0] ? `it has a header or title, ${cite(skipped[0])}, and no words` : 'it is empty';
  }

  // Such as `Spelling` above `apple house water`, or `Animals` and `Colours`, each above phrases.
  const isBelowFirst = ({ line }: Item): boolean => Number(line.number) > Number(first.line.number);
  const phrases = flawed.filter((one) => isBelowFirst(one) && /^\p{Ll}/u.test(one.word));
  const couldBeTitles = found.length === 1 || found.every(({ word }) => isCapitalised(word));
  const hasMostlyPhrases = phrases.length >= 2 * found.length - 1;
  if (!phrases[0] || !couldBeTitles || !hasMostlyPhrases) return undefined;
  return `only titles such as ${cite(first)} could be played. Lines such as ${cite(phrases[0])} are not one word`;
}
