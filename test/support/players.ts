// Sensible players, written on plain strings so that they share nothing with the opponent's own model.

import { countMisses, patternOf } from '../../worker/engine/pattern.ts';
import { randomStream } from '../../worker/engine/random.ts';
import { afterGuesses, bucketOf, bucketsOf, drawFrom, startOn } from './engine.ts';
import { mean } from './numbers.ts';
import { patternIn, plainSplit } from './plain-engine.ts';
import { LETTERS, TEXT_ORDER } from './words.ts';

const holders = (words, letter) => words.filter((word) => word.includes(letter)).length;
const ranked = (letters, score) =>
  letters
    .map((letter) => ({ letter, score: score(letter) }))
    .sort((a, b) => b.score - a.score)
    .map(({ letter }) => letter);
const byCount = (words, letters) => ranked(letters, (letter) => holders(words, letter));
const possible = (words, letters) => letters.filter((letter) => words.some((word) => word.includes(letter)));

const familySizes = (words, letter) => [...plainSplit(words, letter).values()].map(({ length }) => length);

const entropy = (words, letter) =>
  -familySizes(words, letter).reduce((sum, size) => sum + size * Math.log(size / words.length), 0);

const inOrder = (order) => (words, letters) =>
  order.find((letter) => letters.includes(letter) && words.some((word) => word.includes(letter)));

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
  vowels: (words, letters) => inOrder([...'aeiou'])(words, letters) ?? byCount(words, letters)[0],
  /** The order of letters in English text, skipping those that cannot be there. */
  reader: inOrder(TEXT_ORDER),
  /** The same, by the order of letters in a dictionary. */
  solver: inOrder([...'esiarntolcdupmghbyfvkwzxqj']),
  /** Pictures one word that fits, and tries one of its letters. Left out when `hard` is tuned. */
  hunch: (words, letters, random) => {
    const pick = (items) => items[Math.floor(random() * items.length)];
    return pick([...pick(words)].filter((letter) => letters.includes(letter)));
  },
  /** The order of letters in English text, whatever the answers. */
  rote: (_words, letters) => TEXT_ORDER.find((letter) => letters.includes(letter)),
};

/** Plays to the end. The player knows the word list, and sees only the answers. */
function playOut(start, allWords, player, random) {
  let game = start;
  let words = allWords;
  while (game.state.word === null) {
    const { state } = game;
    const untried = LETTERS.filter((letter) => !state.turns.some((turn) => turn.letter === letter));
    const letter = player(words, untried, random);
    game = afterGuesses(game, letter);
    const answer = patternOf(state.length, game.state.turns.slice(-1));
    words = words.filter((word) => patternIn(word, letter) === answer);
  }
  return game.state;
}

/** Plays games with no settings but the difficulty, so the Worker's own rule draws each length. */
export async function missesAtAnyLength(
  dictionary,
  { difficulty, lengthsOf },
  playerName,
  games,
  firstSeed = 0,
) {
  const buckets = bucketsOf(dictionary);
  const spelled = new Map(buckets.map((bucket) => [bucket, bucket.spell()]));
  const misses = [];
  for (let seed = firstSeed; seed < firstSeed + games; seed++) {
    const random = randomStream(~seed, 0);
    const bucket = await drawFrom(buckets, { difficulty: lengthsOf ?? difficulty }, random);
    const game = startOn(bucket, { difficulty, seed });
    misses.push(countMisses(playOut(game, spelled.get(bucket), PLAYERS[playerName], random).turns));
  }
  return { meanMisses: mean(misses) };
}

export const LENGTHS = [4, 5, 6, 7, 8, 9, 10, 11, 12];

/** Plays `games` games with no miss limit at each of LENGTHS that has words. Lengths weigh the same. */
export function matchUp(dictionary, difficulty, playerName, games, firstSeed = 0) {
  const lists = LENGTHS.map((length) => dictionary.filter((word) => word.length === length));
  const byLength = lists
    .filter((words) => words.length > 0)
    .map((words) => {
      const bucket = bucketOf(words);
      return Array.from({ length: games }, (_, n) => {
        const seed = (firstSeed + n) * 32 + bucket.length;
        const game = startOn(bucket, { difficulty, seed });
        return playOut(game, words, PLAYERS[playerName], randomStream(~seed, 0));
      });
    });
  return {
    meanMisses: mean(byLength.flat().map(({ turns }) => countMisses(turns))),
    firstGuessHits: mean(byLength.flat().map(({ turns }) => (turns[0].positions === 0 ? 0 : 1))),
    finalWords: mean(byLength.map((states) => new Set(states.map(({ word }) => word)).size)),
  };
}
