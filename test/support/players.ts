// Sensible players, written on plain strings so that they share nothing with the opponent's own model.
import { guess, hasTried } from '../../worker/engine/game.ts';
import { patternOf } from '../../worker/engine/pattern.ts';
import { patternIn } from './plain-engine.ts';

const ALPHABET = [...'abcdefghijklmnopqrstuvwxyz'];
const TEXT_ORDER = [...'etaoinshrdlcumwfgypbvkjxqz'];

const holders = (words, letter) => words.filter((word) => word.includes(letter)).length;
const ranked = (letters, score) =>
  letters
    .map((letter) => ({ letter, score: score(letter) }))
    .sort((a, b) => b.score - a.score)
    .map(({ letter }) => letter);
const byCount = (words, letters) => ranked(letters, (letter) => holders(words, letter));
const possible = (words, letters) => letters.filter((letter) => words.some((word) => word.includes(letter)));

function familySizes(words, letter) {
  const sizes = new Map();
  for (const word of words) {
    const pattern = patternIn(word, letter);
    sizes.set(pattern, (sizes.get(pattern) ?? 0) + 1);
  }
  return [...sizes.values()];
}

const entropy = (words, letter) =>
  -familySizes(words, letter).reduce((sum, size) => sum + size * Math.log(size / words.length), 0);

/** Each takes the words that still fit and the untried letters, in alphabetical order, and gives a letter. */
export const PLAYERS = {
  /** The letter found in the most words. */
  counting: (words, letters) => byCount(words, letters)[0],
  /** The letter whose answer tells the most. */
  entropy: (words, letters) => ranked(possible(words, letters), (letter) => entropy(words, letter))[0],
  /** The letter whose largest family is smallest. */
  cautious: (words, letters) =>
    ranked(possible(words, letters), (letter) => -Math.max(...familySizes(words, letter)))[0],
  /** One of the three letters found in the most words. */
  loose: (words, letters, random) => {
    const best = byCount(words, possible(words, letters)).slice(0, 3);
    return best[Math.floor(random() * best.length)];
  },
  /** The vowels that could still be there, then as the counting player. */
  vowels: (words, letters) =>
    [...'aeiou'].find((vowel) => possible(words, letters).includes(vowel)) ?? byCount(words, letters)[0],
  /** The order of letters in English text, skipping those that cannot be there. */
  reader: (words, letters) => {
    const open = possible(words, letters);
    return TEXT_ORDER.find((letter) => open.includes(letter));
  },
  /** The same, by the order of letters in a dictionary. */
  solver: (words, letters) => {
    const open = possible(words, letters);
    return [...'esiarntolcdupmghbyfvkwzxqj'].find((letter) => open.includes(letter));
  },
  /** The order of letters in English text, whatever the answers. */
  rote: (_words, letters) => TEXT_ORDER.find((letter) => letters.includes(letter)),
};

/** Plays to the end. The player knows the word list, and sees only the answers. */
export function playOut(start, allWords, player, random) {
  let game = start;
  let words = allWords;
  while (game.state.word === null) {
    const { state } = game;
    const untried = ALPHABET.filter((letter) => !hasTried(state, letter));
    const letter = player(words, untried, random);
    game = guess(game, letter);
    const answer = patternOf(state.length, game.state.turns.slice(-1));
    words = words.filter((word) => patternIn(word, letter) === answer);
  }
  return game.state;
}
