/** The letters of a word list. Plain data, so that it is stored with a game and never worked out twice. */
export interface Alphabet {
  /** A two-letter code. */
  readonly language: string;
  /** The letters that can be played, in lower case and in the language's order. */
  readonly keys: string;
  /** Every other letter of the language or the words, with the key that finds it: `{ é: 'e' }`. */
  readonly accents: Readonly<Record<string, string>>;
}

export const MAX_KEYS = 48;

export const ENGLISH: Alphabet = { language: 'en', keys: 'abcdefghijklmnopqrstuvwxyz', accents: {} };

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

/** The key that the language counts as the same letter but for an accent, if there is one. */
export function plainerKey(letter: string, keys: string, language: string): string | undefined {
  const withoutAccents = new Intl.Collator(language, { sensitivity: 'base' }).compare;
  return keys.includes(letter) ? letter : [...keys].find((key) => withoutAccents(key, letter) === 0);
}

/** Such as `a to z, or å, ä, ö`, or `α to ω`. */
export function describeKeys(keys: string): string {
  if (!keys.includes('a')) return `${keys[0]} to ${keys.at(-1)}`;
  const others = [...keys].filter((key) => !ENGLISH.keys.includes(key));
  return others.length > 0 ? `a to z, or ${others.join(', ')}` : 'a to z';
}
