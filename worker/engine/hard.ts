// The `hard` opponent, which looks ahead.
import { largestFirst } from './families.ts';
import { countMisses } from './pattern.ts';
import { drawWeighted } from './random.ts';
import type { Game, GameState } from './state.ts';
import { type Family, MISS, type Random } from './types.ts';
import type { WordSet } from './word-set.ts';

/** These two bound the work of one answer. A time limit could not: a Worker's clock stands still while it computes. */
const MOST_WORDS = 10_000;
const MOST_FAMILIES = 24;

/** A model player that foresaw this very guess counts this many times as much as one that did not. */
const TRUST = 10;

/**
 * A family's chance is proportional to size^`size` × e^(`misses` × its worth). The first answer is drawn
 * more loosely, so that games differ.
 */
const FIRST_ANSWER = { size: 0.6, misses: 1.7 };
const LATER_ANSWER = { size: 1, misses: 3.7 };

/** Players notice a run of misses at the start. So the opening is honest: it ends at a hit, or after this many turns. */
const OPENING_TURNS = 3;

/** Which of `hard`'s three rules answers the guess that makes these families. */
export function ruleFor(
  { turns, maxMisses }: Pick<GameState, 'turns' | 'maxMisses'>,
  families: readonly Family[],
): 'last miss' | 'chance' | 'look ahead' {
  const canMiss = families.some(isMiss);
  const misses = countMisses(turns);
  if (canMiss && misses + 1 === maxMisses) return 'last miss';

  const canHit = !families.every(isMiss);
  const isOpening = misses === turns.length && misses < OPENING_TURNS;
  return isOpening && canMiss && canHit ? 'chance' : 'look ahead';
}

export function cruelFamily(game: Game, letter: string, random: Random): Family {
  const { state, words } = game;
  const families = words.split(letter).sort(largestFirst);
  const rule = ruleFor(state, families);
  if (rule === 'look ahead') return drawByWorth(families, game, letter, random);

  const miss = families.find(isMiss)!;
  if (rule === 'last miss') return miss;
  // After misses alone, the remaining words are just those that an honest opponent could be holding.
  if (random() * words.size < miss.size) return miss;
  const hits = families.filter((family) => family !== miss);
  return drawByWorth(hits, game, letter, random);
}

function isMiss({ positions }: Family): boolean {
  return positions === MISS;
}

/** Values each family by the misses that it can force, then draws one. Takes them largest first. */
function drawByWorth(
  families: Family[],
  { state: { turns }, bucket, words }: Game,
  letter: string,
  random: Random,
): Family {
  if (families.length === 1) return families[0]!;

  const sample = words.size > MOST_WORDS ? words.sample(MOST_WORDS, random()) : words;
  const tried = turns.map((turn) => turn.letter).join('');
  const models = modelPlayers(bucket).map((player) => ({
    player,
    trust: player(sample, tried) === letter ? TRUST : 1,
  }));
  const totalTrust = models.reduce((sum, { trust }) => sum + trust, 0);

  const worth = (family: Family): number => {
    const kept = sample.keep(letter, family.positions);
    let later = 0;
    for (const { player, trust } of models) later += trust * forcedMisses(kept, tried + letter, player);
    return (isMiss(family) ? 1 : 0) + later / totalTrust;
  };

  const { size, misses } = turns.length === 0 ? FIRST_ANSWER : LATER_ANSWER;
  const candidates = families.filter((family, rank) => rank < MOST_FAMILIES || isMiss(family));
  const chanceOf = (family: Family): number => family.size ** size * Math.exp(misses * worth(family));
  return drawWeighted(candidates, chanceOf, random);
}

/** A guess at how the player guesses: the next letter, or nothing if no untried letter is in any word. */
type ModelPlayer = (words: WordSet, tried: string) => string | undefined;

/** Tries the letter found in the most words, as a program would. */
const counter: ModelPlayer = (words, tried) => {
  let best: string | undefined;
  let most = 0;
  for (const letter of words.alphabet.keys) {
    const count = tried.includes(letter) ? 0 : words.countWith(letter);
    if (count > most) [best, most] = [letter, count];
    if (most === words.size) break;
  }
  return best;
};

/** Goes down the bucket's letters, commonest first, past those that cannot be there, as a person might. */
function speller(bucket: WordSet): ModelPlayer {
  const commonestFirst = [...bucket.alphabet.keys]
    .map((letter) => ({ letter, count: bucket.countWith(letter) }))
    .sort((a, b) => b.count - a.count)
    .map(({ letter }) => letter);
  return (words, tried) =>
    commonestFirst.find((letter) => !tried.includes(letter) && words.countWith(letter) > 0);
}

export function modelPlayers(bucket: WordSet): ModelPlayer[] {
  return [counter, speller(bucket)];
}

/** How many families the search follows at each turn, largest first. It follows a miss as well. */
const WIDTH = 3;

/**
 * The most misses found that can still be forced from a model player. Families do not overlap, and each
 * level tries a new letter, so the search visits a word at no more levels than there are keys.
 */
export function forcedMisses(words: WordSet, tried: string, player: ModelPlayer): number {
  const letter = words.size > 1 ? player(words, tried) : undefined;
  if (letter === undefined) return 0;

  let most = 0;
  for (const [rank, { positions, size }] of words.split(letter).sort(largestFirst).entries()) {
    const cost = positions === MISS ? 1 : 0;
    // Every later miss rules out a word, so a family can force at most one fewer than its size.
    const couldDoBetter = cost + size - 1 > most;
    const isFollowed = rank < WIDTH || positions === MISS;
    if (!isFollowed || !couldDoBetter) continue;
    most = Math.max(most, cost + forcedMisses(words.keep(letter, positions), tried + letter, player));
  }
  return most;
}
