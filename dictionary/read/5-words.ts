// From items to words: in lower case, without articles, and all of one script.
import { lowerCase } from '../../worker/engine/alphabet.ts';
import { MAX_WORD_LENGTH } from '../../worker/engine/types.ts';
import { cite, HEADING, type Item, isCapitalised, isLetters } from './item.ts';
import { articleIn, SCRIPTS, scriptOf, usualScriptOf } from './language.ts';

/** Its `word` is as the file has it, but for any article. */
export interface Spelled extends Item {
  spelling: string;
  hadArticle: boolean;
}

/** What is left of an accent after a program took UTF-8 for another encoding, or the other way round. */
const GARBLED = /\ufffd|\p{Ll}Ã|Ã[\xa1-\xbfŸ]/u;
const JOINED = /\p{L}[\s\p{Pd}'’ʼ]|['’ʼ]\p{L}/u;
/** A learner's stress mark, and the dot that İ leaves behind in other languages than Turkish. */
const SPARE_MARK = /(?<=\p{Script=Cyrillic})\u0301|(?<=i)\u0307/gu;
/** Small capitals and the kelvin sign, which Unicode counts as Latin letters. */
const SYMBOL = /[\u1d00-\u1dbf\u212a]/;

/** Both are in the file's order, with any repeats. It throws the reason, if there are no words to be sure of. */
export function spellAll(items: readonly Item[], language: string): { found: Spelled[]; skipped: Item[] } {
  const article = articleIn(language);
  const all = items.map(({ line, word: written, skipped }): Spelled => {
    const word = written.replace(article, '');
    // Lowering by a language's own rule is slow, and most words do not need it.
    const lower = word === word.toLowerCase() ? word.normalize() : lowerCase(word, language);
    const spelling = lower.replace(SPARE_MARK, '');
    return { line, word, spelling, hadArticle: word !== written, skipped: skipped ?? flawIn(word, spelling) };
  });

  const words = all.filter(({ skipped }) => !skipped);
  const scripts = words.map(({ spelling }) => scriptOf(spelling));
  const countOf = (script: string | undefined): number => scripts.filter((one) => one === script).length;
  // The list's script is that of most words. The sort is stable, so the language's own wins a tie.
  const [script] = [usualScriptOf(language), ...SCRIPTS].sort((a, b) => countOf(b) - countOf(a));
  // Such as `Animales`, alone on its line above `el perro`.
  const isBare = ({ line, word }: Item): boolean => line.text.trim() === word && isCapitalised(word);
  const titles = new Set(words.filter((one, at) => isBare(one) && words[at + 1]?.hadArticle));
  const nouns = words.filter(({ hadArticle }) => hadArticle).length;
  const areNouns = nouns > titles.size && 3 * nouns >= words.length;
  for (const [at, one] of words.entries()) {
    if (scripts[at] !== script) one.skipped = "with letters outside the list's script";
    if (areNouns && titles.has(one)) one.skipped = 'like a title, with a capital and no article';
  }

  const [found, skipped] = [words.filter((one) => !one.skipped), all.filter((one) => one.skipped)];
  const cause = whyUnplayable(found, skipped);
  if (cause) throw new Error(`${cause}. Please put one word on each line`);
  return { found, skipped };
}

function flawIn(word: string, spelling: string): string | undefined {
  if (GARBLED.test(word)) return 'with letters spoiled by a wrong encoding';
  if (JOINED.test(word)) return 'with a space, hyphen or apostrophe';
  if (!isLetters(word) || SYMBOL.test(word)) return 'with something other than letters';
  if (spelling.length > MAX_WORD_LENGTH) return `with more than ${MAX_WORD_LENGTH} letters`;
}

function whyUnplayable(found: readonly Item[], skipped: readonly Item[]): string | undefined {
  const flawed = skipped.filter((one) => one.skipped !== HEADING);
  const [first] = found;
  if (!first && flawed[0]) return `no line is a word. One is ${cite(flawed[0])}, ${flawed[0].skipped}`;
  if (!first)
    return skipped[0] ? `it has a header or title, ${cite(skipped[0])}, and no words` : 'it is empty';

  // Such as `Spelling` above `apple house water`, or `Animals` and `Colours`, each above phrases.
  const isBelow = ({ line }: Item): boolean => Number(line.number) > Number(first.line.number);
  const phrases = flawed.filter((one) => isBelow(one) && /^\p{Ll}/u.test(one.word));
  const areTitles = found.length === 1 || found.every(({ word }) => isCapitalised(word));
  if (!phrases[0] || !areTitles || phrases.length < 2 * found.length - 1) return undefined;
  return `only titles such as ${cite(first)} could be played. Lines such as ${cite(phrases[0])} are not one word`;
}
