// From items to words: in lower case, without articles, and all of one script.
import { lowerCase } from '../../worker/engine/alphabet.ts';
import { MAX_WORD_LENGTH } from '../../worker/engine/types.ts';
import { cite, HEADING, type Item, isCapitalised, isLetters } from './item.ts';
import { SCRIPTS, type Script, scriptOf, usualScriptOf } from './language.ts';
import { articleIn } from './leads.ts';

/** Its `word` is as the file has it, but for any article. */
export interface Spelled extends Item {
  spelling: string;
  hadArticle: boolean;
}

const SIMPLE = /^[a-z]+$/;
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

export function spellAll(items: readonly Item[], language: string): Spellings {
  const article = articleIn(language);
  const all = items.map((item) => spell(item, article, language));
  const words = all.filter(isKept);
  skipOtherScripts(words, language);
  skipTitlesAmongNouns(words);
  return { found: words.filter(isKept), skipped: all.filter((one) => !isKept(one)) };
}

const isKept = ({ skipped }: Item): boolean => skipped === undefined;

function spell({ line, word: written, skipped, cell }: Item, article: RegExp, language: string): Spelled {
  // Most words are like this, and need none of the slower steps.
  const isSimple = SIMPLE.test(written) && written.length <= MAX_WORD_LENGTH;
  if (isSimple) return { line, word: written, spelling: written, hadArticle: false, skipped, cell };

  const word = written.replace(article, '');
  // Lowering by a language's own rule is slow too.
  const lower = word === word.toLowerCase() ? word.normalize() : lowerCase(word, language);
  const spelling = lower.replace(SPARE_MARK, '');
  return {
    line,
    word,
    spelling,
    hadArticle: word !== written,
    skipped: skipped ?? flawIn(word, spelling),
    cell,
  };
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
  const counts = new Map<Script | undefined, number>();
  for (const script of scripts) counts.set(script, (counts.get(script) ?? 0) + 1);
  const countOf = (script: Script | undefined): number => counts.get(script) ?? 0;
  // The sort is stable, so the language's own wins a tie.
  const [commonest] = [usualScriptOf(language), ...SCRIPTS].sort((a, b) => countOf(b) - countOf(a));
  for (const [at, word] of words.entries()) {
    if (scripts[at] !== commonest) word.skipped = "with letters outside the list's script";
  }
}

/** Where a third of the words have articles, `Animales` alone on its line above `el perro` is a title. */
function skipTitlesAmongNouns(words: readonly Spelled[]): void {
  const nouns = words.filter(({ hadArticle }) => hadArticle).length;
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
