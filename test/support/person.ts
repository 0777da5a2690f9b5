// A player that guesses as a person might, and what such a player could notice over ten games.

import { statusOf } from '../../worker/engine/game.ts';
import { patternOf } from '../../worker/engine/pattern.ts';
import { drawWeighted, randomStream } from '../../worker/engine/random.ts';
import { afterGuesses, bucketsOf, drawFrom, startOn } from './engine.ts';
import { mean, sum } from './numbers.ts';
import { LETTERS } from './words.ts';

const GAMES_IN_A_SITTING = 10;

/** Each person has a habit of their own. */
const VOWEL_ORDERS = ['eaiou', 'aeiou', 'eaoiu'];

/** How often each letter stands between two neighbours, where `_` is any neighbour and a space is the edge. */
function senseOfSpelling(words) {
  const between = new Map();
  for (const word of words) {
    for (const [at, letter] of [...word].entries()) {
      const [left, right] = [word[at - 1] ?? ' ', word[at + 1] ?? ' '];
      for (const gap of [left + right, `${left}_`, `_${right}`, '__']) {
        if (!between.has(gap)) between.set(gap, {});
        between.get(gap)[letter] = (between.get(gap)[letter] ?? 0) + 1;
      }
    }
  }
  return (left, letter, right) => (between.get((left ?? ' ') + (right ?? ' '))?.[letter] ?? 0) + 0.01;
}

/** Three vowels, and more until one hits. Then mostly a letter that looks right in the blanks. */
function nextLetter(pattern, tried, vowels, likelihood, random) {
  const vowel = [...vowels].find((letter) => !tried.includes(letter));
  const hasVowel = [...vowels].some((letter) => pattern.includes(letter));
  if (vowel && (tried.length < 3 || !hasVowel)) return vowel;

  const untried = LETTERS.filter((letter) => !tried.includes(letter));
  const blanks = [...pattern].flatMap((shown, at) => {
    if (shown !== '_') return [];
    const here = (letter) => likelihood(pattern[at - 1], letter, pattern[at + 1]);
    const total = sum(untried.map(here));
    return (letter) => here(letter) / total;
  });
  return drawWeighted(untried, (letter) => sum(blanks.map((share) => share(letter))) ** 3, random);
}

function playOut(start, vowels, likelihood, random) {
  let game = start;
  while (game.state.word === null) {
    const { length, turns } = game.state;
    const tried = turns.map(({ letter }) => letter);
    game = afterGuesses(game, nextLetter(patternOf(length, turns), tried, vowels, likelihood, random));
  }
  const hits = game.state.turns.map(({ positions }) => positions !== 0);
  return { word: game.state.word, hits, isWon: statusOf(game.state) === 'won' };
}

/**
 * Sittings of games, each avoiding the words before it as the page does. With no `length`, each is drawn by the
 * Worker's rule for that difficulty, or for the one given as `lengthsOf`.
 */
export async function playSittings(words, { length, lengthsOf, ...settings }, count, firstSeed = 0) {
  const likelihood = senseOfSpelling(words);
  const buckets = bucketsOf(words).filter((bucket) => !length || bucket.length === length);
  const sittings = [];
  for (let n = 0; n < count; n++) {
    // The lengths have a stream of their own, so that opponents who draw alike meet the same ones.
    const [random, forLengths] = [randomStream(firstSeed + n, 0), randomStream(firstSeed + n, 1)];
    const sitting = [];
    while (sitting.length < GAMES_IN_A_SITTING) {
      const avoid = sitting.map(({ word }) => word);
      const bucket = await drawFrom(
        buckets,
        { difficulty: lengthsOf ?? settings.difficulty, avoid },
        forLengths,
      );
      const game = startOn(bucket, { ...settings, avoid, seed: Math.floor(random() * 2 ** 31) });
      sitting.push(playOut(game, VOWEL_ORDERS[n % VOWEL_ORDERS.length], likelihood, random));
    }
    sittings.push(sitting);
  }
  return sittings;
}

export function tellsIn(sittings) {
  const games = sittings.flat();
  const share = (items, isSo) => items.filter(isSo).length / items.length;
  const mostOfOneKind = (sitting, kindOf) => {
    const kinds = sitting.map(({ word }) => kindOf(word));
    return Math.max(...kinds.map((kind) => kinds.filter((other) => other === kind).length));
  };
  const missesIn = ({ hits }) => hits.filter((hit) => !hit).length;
  return {
    sittingsWithARepeat: share(sittings, (sitting) => mostOfOneKind(sitting, (word) => word) > 1),
    wordsWithOneEnding: mean(sittings.map((sitting) => mostOfOneKind(sitting, (word) => word.slice(-3)))),
    firstGuessHits: share(games, ({ hits }) => hits[0]),
    firstThreeMiss: share(games, ({ hits }) => hits.indexOf(true) >= 3),
    meanMisses: mean(games.map(missesIn)),
    meanLength: mean(games.map(({ word }) => word.length)),
    underTwelveMisses: share(games, (game) => missesIn(game) < 12),
    wins: share(games, ({ isWon }) => isWon),
    wordsWithU: share(games, ({ word }) => word.includes('u')),
  };
}
