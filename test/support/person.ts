// A player that guesses as a person might, and what such a player could notice over ten games.

import { byLength } from '../../dictionary/entries.ts';
import { statusOf } from '../../worker/engine/game.ts';
import { patternOf } from '../../worker/engine/pattern.ts';
import { drawWeighted, randomStream } from '../../worker/engine/random.ts';
import { afterGuesses, bucketOf, startOn } from './engine.ts';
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

/** Sittings of games, each avoiding the words before it as the page does. Any length and no limit, unless set. */
export function playSittings(words, { length, ...settings }, count, firstSeed = 0) {
  const likelihood = senseOfSpelling(words);
  const buckets = [...byLength(words).values()]
    .map((group) => bucketOf(group))
    .filter((bucket) => !length || bucket.length === length);

  return Array.from({ length: count }, (_, n) => {
    const random = randomStream(firstSeed + n, 0);
    const vowels = VOWEL_ORDERS[n % VOWEL_ORDERS.length];
    // Drawn first, so that every opponent meets the same lengths.
    const chosen = Array.from({ length: GAMES_IN_A_SITTING }, () =>
      drawWeighted(buckets, ({ size }) => size, random),
    );
    const sitting = [];
    for (const bucket of chosen) {
      const avoid = sitting.map(({ word }) => word);
      let game = startOn(bucket, { ...settings, avoid, seed: Math.floor(random() * 2 ** 31) });
      while (game.state.word === null) {
        const { turns } = game.state;
        const tried = turns.map(({ letter }) => letter);
        game = afterGuesses(
          game,
          nextLetter(patternOf(bucket.length, turns), tried, vowels, likelihood, random),
        );
      }
      const hits = game.state.turns.map(({ positions }) => positions !== 0);
      sitting.push({ word: game.state.word, hits, isWon: statusOf(game.state) === 'won' });
    }
    return sitting;
  });
}

export function tellsIn(sittings) {
  const games = sittings.flat();
  const share = (items, isSo) => items.filter(isSo).length / items.length;
  const mostOfOneKind = (sitting, kindOf) => {
    const kinds = sitting.map(({ word }) => kindOf(word));
    return Math.max(...kinds.map((kind) => kinds.filter((other) => other === kind).length));
  };
  return {
    sittingsWithARepeat: share(sittings, (sitting) => mostOfOneKind(sitting, (word) => word) > 1),
    wordsWithOneEnding: mean(sittings.map((sitting) => mostOfOneKind(sitting, (word) => word.slice(-3)))),
    firstGuessHits: share(games, ({ hits }) => hits[0]),
    firstThreeMiss: share(games, ({ hits }) => hits.indexOf(true) >= 3),
    meanMisses: mean(games.map(({ hits }) => hits.filter((hit) => !hit).length)),
    wins: share(games, ({ isWon }) => isWon),
    wordsWithU: share(games, ({ word }) => word.includes('u')),
  };
}
