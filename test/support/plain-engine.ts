// The assignment's own method: a map from pattern strings to arrays of words.
// The property tests compare the engine's answers with it, and the benchmark its speed.

/** The pattern with the word's copies of the letter filled in. */
export function patternIn(word, letter, pattern = '_'.repeat(word.length)) {
  if (!word.includes(letter)) return pattern;
  let next = '';
  for (let i = 0; i < word.length; i++) next += word[i] === letter ? letter : pattern[i];
  return next;
}

export function plainSplit(words, letter, pattern) {
  const families = new Map();
  for (const word of words) {
    const key = patternIn(word, letter, pattern);
    const family = families.get(key);
    if (family) family.push(word);
    else families.set(key, [word]);
  }
  return families;
}

const blanks = (pattern) => pattern.split('_').length - 1;

// In ASCII, `_` comes before every lower-case letter.
function isBetter(a, b) {
  if (a.words.length !== b.words.length) return a.words.length > b.words.length;
  if (blanks(a.pattern) !== blanks(b.pattern)) return blanks(a.pattern) > blanks(b.pattern);
  return a.pattern < b.pattern;
}

export const plainGame = (words) => ({ pattern: '_'.repeat(words[0].length), words });

export function plainGuess(game, letter) {
  let best = null;
  for (const [pattern, words] of plainSplit(game.words, letter, game.pattern)) {
    if (!best || isBetter({ pattern, words }, best)) best = { pattern, words };
  }
  return best;
}
