import { type Alphabet, alphabetOf, MAX_KEYS, scriptOf } from '../worker/engine/alphabet.ts';

export interface WordList {
  name: string;
  alphabet: Alphabet;
  /** True spellings, each once, in the alphabet's order: the same words always give the same list. */
  words: string[];
}

/** Takes one or more lower-case words of one script. Of those that differ only in accents, it keeps one. */
export function makeList(name: string, language: string, spellings: readonly string[]): WordList {
  const script = scriptOf(spellings[0] ?? '');
  if (!script) throw new RangeError('A list needs a word');
  const letters = new Set<string>();
  for (const word of spellings) for (const letter of word) letters.add(letter);
  const alphabet = alphabetOf(language, script, letters);
  const { keys, accents } = alphabet;
  if (keys.length > MAX_KEYS) {
    throw new Error(`its words need ${keys.length} keys, and a game has at most ${MAX_KEYS}`);
  }

  // Each word is filed under its keys' places in the alphabet, which sort as the language does.
  const placeOf = new Map([...letters].map((one) => [one, keys.indexOf(accents[one] ?? one)]));
  const filed = new Map<string, string>();
  for (const word of spellings) {
    const places = String.fromCharCode(...Array.from(word, (letter) => placeOf.get(letter) ?? 0));
    const other = filed.get(places);
    if (other === undefined || word < other) filed.set(places, word);
  }
  return { name, alphabet, words: [...filed.keys()].sort().flatMap((places) => filed.get(places) ?? []) };
}
