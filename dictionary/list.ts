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
  const { keys } = alphabet;
  if (keys.length > MAX_KEYS) {
    throw new Error(
      `its words need ${keys.length} keys (${describeKeys(keys)}), and a game has at most ${MAX_KEYS}. Please take out the words with the rarest letters`,
    );
  }
  return { name, alphabet, words: sortedByKeys(spellings, alphabet) };
}

/** A collator would be far slower, so each word is filed under its keys' places in the alphabet. */
function sortedByKeys(words: readonly string[], { keys, accents }: Alphabet): string[] {
  const accented = Object.keys(accents);
  const isInCodeOrder = accented.length === 0 && keys === [...keys].sort().join('');
  if (isInCodeOrder) return words.toSorted().filter((word, at, sorted) => word !== sorted[at - 1]);

  const placeOf = new Uint8Array(0x10000);
  for (const letter of [...keys, ...accented])
    placeOf[letter.charCodeAt(0)] = keys.indexOf(accents[letter] ?? letter);
  const filed = new Map<string, string>();
  for (const word of words) {
    const places: number[] = [];
    for (let at = 0; at < word.length; at++) places.push(placeOf[word.charCodeAt(at)] ?? 0);
    const label = String.fromCharCode(...places);
    const other = filed.get(label);
    if (other === undefined || word < other) filed.set(label, word);
  }
  return [...filed.keys()].sort().map((label) => filed.get(label) ?? '');
}
