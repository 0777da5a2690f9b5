import type { Bucket } from './bucket.ts';
import { OPPONENTS } from './opponents.ts';
import { isSolved, missesOf } from './pattern.ts';
import { drawWord, randomStream } from './random.ts';
import { type GameState, MISS, type Random, type Settings, type Status } from './types.ts';
import { Words } from './words.ts';

/** A game's state, with the words that fit every answer in it. */
export interface Game {
  readonly state: GameState;
  readonly words: Words;
}

export function newGame(bucket: Bucket, { difficulty, maxMisses }: Settings, seed: number): Game {
  return resume(bucket, { length: bucket.length, difficulty, maxMisses, seed, turns: [], word: null });
}

/** Finds the remaining words again from the answers given. No opponent is asked, so no answer can change. */
export function resume(bucket: Bucket, state: GameState): Game {
  let words = OPPONENTS[state.difficulty].open(Words.all(bucket), randomStream(state.seed, 0));
  for (const { letter, positions } of state.turns) words = words.keep(letter, positions);
  if (words.size === 0) throw new RangeError('No word of the bucket fits the answers given');
  return { state, words };
}

export function statusOf({ length, turns, word }: GameState): Status {
  if (word === null) return 'playing';
  return isSolved(length, turns) ? 'won' : 'lost';
}

export function hasTried({ turns }: GameState, letter: string): boolean {
  return turns.some((turn) => turn.letter === letter);
}

/** Plays a letter from a to z. A letter already tried, or a finished game, changes nothing. */
export function guess(game: Game, letter: string): Game {
  const { state, words } = game;
  if (state.word !== null || hasTried(state, letter)) return game;

  const { length, difficulty, maxMisses, seed } = state;
  const { positions } = OPPONENTS[difficulty].answer(words, letter, state, randomFor(state));
  const turns = [...state.turns, { letter, positions }];
  // Listed rather than spread: a spread here is a tenth of a whole game's time.
  const next: Game = {
    state: { length, difficulty, maxMisses, seed, turns, word: null },
    words: words.keep(letter, positions),
  };
  const isOver =
    positions === MISS ? maxMisses !== null && missesOf(turns).length === maxMisses : isSolved(length, turns);
  return isOver ? finish(next) : next;
}

/** Gives the game up. A finished game comes back as it is. */
export function resign(game: Game): Game {
  return game.state.word === null ? finish(game) : game;
}

function finish({ state, words }: Game): Game {
  const last = words.size === 1 ? words : drawWord(words, randomFor(state));
  return { state: { ...state, word: last.spell()[0]! }, words };
}

function randomFor({ seed, turns }: GameState): Random {
  return randomStream(seed, turns.length + 1);
}
