/** The letters of a word list. Plain data, so that it is stored with a game and never worked out twice. */
export interface Alphabet {
  /** A two-letter code. */
  readonly language: string;
  /** The letters that can be played, in lower case and in the language's order. */
  readonly keys: string;
  /** Every other letter that the words use, with the key that finds it: `{ é: 'e' }`. */
  readonly accents: Readonly<Record<string, string>>;
}

export const MAX_KEYS = 48;

/** A list has all the basic keys of its script, so that its keyboard gives none of its words away. */
const BASIC_KEYS = {
  Latin: 'abcdefghijklmnopqrstuvwxyz',
  Greek: 'αβγδεζηθικλμνξοπρστυφχψω',
  Cyrillic: 'абвгдежзийклмнопрстуфхцчшщъыьэюя',
};
export type Script = keyof typeof BASIC_KEYS;

export const ENGLISH: Alphabet = { language: 'en', keys: BASIC_KEYS.Latin, accents: {} };

/** The script of a lower-case word, if it is all letters of one script that can be played. */
export function scriptOf(word: string): Script | undefined {
  // A letter is one UTF-16 unit throughout, so that a string's length counts letters.
  if (/\P{Ll}|[^\0-\uffff]/u.test(word)) return undefined;
  if (/^\p{Script=Latin}+$/u.test(word)) return 'Latin';
  if (/^\p{Script=Greek}+$/u.test(word)) return 'Greek';
  if (/^\p{Script=Cyrillic}+$/u.test(word)) return 'Cyrillic';
}

/** Gives a key to each letter that the language counts as a letter of its own, such as ñ in Spanish. */
export function alphabetOf(language: string, script: Script, letters: Iterable<string>): Alphabet {
  const inOrder = new Intl.Collator(language).compare;
  const withoutAccents = new Intl.Collator(language, { sensitivity: 'base' }).compare;
  const keys = [...BASIC_KEYS[script]];
  const accents: Record<string, string> = {};

  for (const letter of [...letters].sort(inOrder)) {
    if (keys.includes(letter)) continue;
    const plainer = keys.find((key) => withoutAccents(key, letter) === 0);
    if (plainer) accents[letter] = plainer;
    else keys.push(letter);
  }
  return { language, keys: keys.sort(inOrder).join(''), accents };
}

/** Lower case by the language's own rule, with each accent joined to its letter. */
export function lowerCase(text: string, language: string): string {
  return text.toLocaleLowerCase(language).normalize('NFC');
}

/** The ohm, kelvin and angstrom signs, which lowering would turn into letters. */
const UNIT_SIGN = /[\u2126\u212a\u212b]/;

/** Text in any case as the keys that spell it: `Café` is `cafe`. Nothing if it holds anything else. */
export function inKeys({ language, keys, accents }: Alphabet, text: string): string | undefined {
  if (UNIT_SIGN.test(text)) return undefined;
  let spelled = '';
  for (const letter of lowerCase(text, language)) {
    const key = keys.includes(letter) ? letter : accents[letter];
    if (key === undefined) return undefined;
    spelled += key;
  }
  return spelled;
}

/** The key that a player means, if they typed one letter. */
export function keyFor(alphabet: Alphabet, typed: string): string | undefined {
  const key = inKeys(alphabet, typed.trim());
  return key?.length === 1 ? key : undefined;
}

/** Such as `a to z` or `a to z, or å, ä, ö`. */
export function describeKeys(keys: string): string {
  const basic = Object.values(BASIC_KEYS).find((some) => keys.includes(some[0]!)) ?? keys;
  const others = [...keys].filter((key) => !basic.includes(key));
  return `${basic[0]} to ${basic.at(-1)}${others.length > 0 ? `, or ${others.join(', ')}` : ''}`;
}
