import { type Alphabet, alphabetOf, describeKeys, MAX_KEYS, scriptOf } from '../worker/engine/alphabet.ts';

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
    throw new Error(
      `its words need ${keys.length} keys (${describeKeys(keys)}), and a game has at most ${MAX_KEYS}. Please take out the words with the rarest letters`,
    );
  }

  // Each word is filed under its keys' places in the alphabet, which sort as the language does.
  const placeOf = new Uint8Array(0x10000);
  for (const letter of letters) placeOf[letter.charCodeAt(0)] = keys.indexOf(accents[letter] ?? letter);
  const filed = new Map<string, string>();
  for (const word of spellings) {
    const places: number[] = [];
    for (let at = 0; at < word.length; at++) places.push(placeOf[word.charCodeAt(at)] ?? 0);
    const file = String.fromCharCode(...places);
    const other = filed.get(file);
    if (other === undefined || word < other) filed.set(file, word);
  }
  return { name, alphabet, words: [...filed.keys()].sort().map((file) => filed.get(file) ?? '') };
}
