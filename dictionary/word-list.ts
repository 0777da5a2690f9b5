// From words to a list: its keys, and each word once, in their order.
import { type Alphabet, describeKeys, ENGLISH, MAX_KEYS, plainerKey } from '../worker/engine/alphabet.ts';
import { LETTERS, scriptOf } from './read/language.ts';

export interface WordList {
  name: string;
  alphabet: Alphabet;
  /** Each once, in the alphabet's order, so that the same words always give the same buckets. */
  words: string[];
  /** Under each word that was kept, the later ones that the same keys spell. */
  repeats: Map<string, string[]>;
  /** The letters of the words that their language lacks. */
  foreign: string[];
}

/** For a language that is not known in that script. Every Latin list has a to z. */
const BASIC_KEYS = { Latn: '', Grek: 'αβγδεζηθικλμνξοπρστυφχψω', Cyrl: 'абвгдежзийклмнопрстуфхцчшщъыьэюя' };

/**
 * Takes one or more lower-case words of one script. The keys are the language's, so that a keyboard tells
 * nothing of the words. A game that has begun has its own `keys`, which may not spell every word.
 */
export function makeList(name: string, language: string, spellings: string[], keys?: string): WordList {
  const script = scriptOf(spellings[0] ?? '') ?? 'Latn';
  const tag = `${language}-${script}`;
  const own = (script === 'Latn' ? ENGLISH.keys : '') + (LETTERS[tag] ?? '');
  const foreign = [...new Set(spellings.join('').replace(new RegExp(`[${own}]+`, 'g'), ''))];

  const letters = [...(own || BASIC_KEYS[script]), ...foreign];
  const needed = alphabetOf(letters, tag, keys);
  if (needed.keys.length > MAX_KEYS && !keys) {
    const need = `its words need ${needed.keys.length} keys (${describeKeys(needed.keys)})`;
    throw new Error(`${need}, and the most is ${MAX_KEYS}. Please take out those with the rarest letters`);
  }
  const alphabet = { ...needed, keys: keys ?? needed.keys };
  return { name, alphabet, foreign, ...inOrder(spellings, needed) };
}

/**
 * Gives a key to each letter that the language counts as a letter of its own, such as ñ in Spanish.
 * A game's keys keep their `given` order, which is the order of its bucket, and so gives its hash.
 */
function alphabetOf(letters: string[], locale: string, given?: string): Alphabet {
  const { compare } = new Intl.Collator(locale);
  const accents: Record<string, string> = {};
  // Even a language that counts w as a kind of v has both keys.
  let keys = given ?? (letters.includes('a') ? ENGLISH.keys : '');
  // The plainest form of a letter sorts first, and so becomes its key.
  for (const letter of letters.sort(compare)) {
    const key = plainerKey(letter, keys, locale);
    if (!key) keys += letter;
    else if (key !== letter) accents[letter] = key;
  }
  return { language: locale.slice(0, 2), keys: given ? keys : [...keys].sort(compare).join(''), accents };
}

type Ordered = Pick<WordList, 'words' | 'repeats'>;

/** A collator would be far slower, so each word is filed under its keys' places, written as a, b, c and so on. */
function inOrder(spellings: string[], { keys, accents }: Alphabet): Ordered {
  const accented = Object.keys(accents).join('');
  const isInCodeOrder = keys === [...keys].sort().join('');
  const hasAccents = accented !== '' && new RegExp(`[${accented}]`).test(spellings.join(''));
  if (isInCodeOrder && !hasAccents) return inCodeOrder(spellings);

  const placeOf = (letter: string): string =>
    String.fromCharCode(97 + keys.indexOf(accents[letter] ?? letter));
  const places = new Map([...keys, ...accented].map((letter) => [letter, placeOf(letter)]));
  const moved = [...places.keys()].filter((letter) => places.get(letter) !== letter);
  const isMoved = new RegExp(`[${moved.join('')}]`, 'g');
  const filed = new Map<string, string>();
  const repeats: Ordered['repeats'] = new Map();
  for (const word of spellings) {
    const label = word.replace(isMoved, (letter) => places.get(letter) ?? '');
    const first = filed.get(label);
    if (first === undefined) filed.set(label, word);
    else addRepeat(repeats, first, word);
  }
  return { words: [...filed.keys()].sort().map((label) => filed.get(label) ?? ''), repeats };
}

/** Where Unicode has the keys in their order, words with no accents need no filing. */
function inCodeOrder(spellings: string[]): Ordered {
  const words: string[] = [];
  const repeats: Ordered['repeats'] = new Map();
  for (const word of spellings.toSorted()) {
    if (word === words.at(-1)) addRepeat(repeats, word, word);
    else words.push(word);
  }
  return { words, repeats };
}

function addRepeat(repeats: Ordered['repeats'], kept: string, repeat: string): void {
  const known = repeats.get(kept);
  if (known) known.push(repeat);
  else repeats.set(kept, [repeat]);
}
