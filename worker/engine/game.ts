// The rules of a game, with no platform, I/O or clock. A game is its small `state`, which is all that is
// stored, and the `words` that fit that state. On `normal`, the opponent answers with `largestFamily`.
import { OPPONENTS } from './opponents.ts';
import { countMisses, isSolved } from './pattern.ts';
import { drawWord, randomStream } from './random.ts';
import type { Game, GameState, Settings } from './state.ts';
import { type GuessResult, MISS, type Random, type Status } from './types.ts';
import type { WordSet } from './word-set.ts';

export function newGame(
  bucket: WordSet,
  { difficulty, maxMisses, avoid: asked }: Settings,
  seed: number,
): Game {
  const avoided = avoidedIn([bucket], asked);
  // If no word would be left, the oldest is let back in.
  const avoid = avoided.length === bucket.size ? avoided.slice(1) : avoided;
  return resume(bucket, { length: bucket.length, difficulty, maxMisses, avoid, seed, turns: [], word: null });
}

/** Finds the remaining words again from the answers given. No opponent is asked, so no answer can change. */
export function resume(bucket: WordSet, state: GameState): Game {
  const start = OPPONENTS[state.difficulty].open(bucket.without(state.avoid), randomStream(state.seed, 0));
  const words = start.fitting(state.turns);
  if (words.size === 0) throw new RangeError('No word of the bucket fits the answers given');
  return { state, bucket, words };
}

export function statusOf({ length, turns, word }: GameState): Status {
  if (word === null) return 'playing';
  return isSolved(length, turns) ? 'won' : 'lost';
}

/** The result of a guess that would change nothing. It takes no words to tell. */
export function whyNotPlayed({ turns, word }: GameState, letter: string): 'repeat' | 'over' | undefined {
  if (turns.some((turn) => turn.letter === letter)) return 'repeat';
  return word === null ? undefined : 'over';
}

/** Plays one of the alphabet's keys. Unless it is a hit or a miss, the same game comes back. */
export function guess(game: Game, letter: string): { result: GuessResult; game: Game } {
  const { state, bucket, words } = game;
  const notPlayed = whyNotPlayed(state, letter);
  if (notPlayed) return { result: notPlayed, game };

  const { length, difficulty, maxMisses, avoid, seed } = state;
  const { positions } = OPPONENTS[difficulty].answer(game, letter, randomFor(state));
  const turns = [...state.turns, { letter, positions }];
  // Listed rather than spread: a spread here is a tenth of a whole game's time.
  const next: Game = {
    state: { length, difficulty, maxMisses, avoid, seed, turns, word: null },
    bucket,
    words: words.keep(letter, positions),
  };
  if (positions !== MISS) return { result: 'hit', game: isSolved(length, turns) ? finish(next) : next };
  const isLost = maxMisses !== null && countMisses(turns) === maxMisses;
  return { result: 'miss', game: isLost ? finish(next) : next };
}

/** Gives the game up. A finished game comes back as it is. */
export function resign(game: Game): Game {
  return game.state.word === null ? finish(game) : game;
}

/** Which of the words asked for are in these buckets, oldest first and with their accents. */
export function avoidedIn(buckets: readonly WordSet[], asked: readonly string[]): string[] {
  const known = asked.flatMap((text) => buckets.flatMap((bucket) => bucket.find(text) ?? []));
  // A word that was seen twice is as old as its last time.
  return known.filter((word, n) => known.lastIndexOf(word) === n);
}

/** Only now is a word chosen, from those that still fit. */
function finish({ state, bucket, words }: Game): Game {
  const last = words.size === 1 ? words : drawWord(words, randomFor(state));
  return { state: { ...state, word: last.spell()[0]! }, bucket, words };
}

function randomFor({ seed, turns }: GameState): Random {
  return randomStream(seed, turns.length + 1);
}
