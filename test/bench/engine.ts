import { Bucket } from '../../worker/engine/bucket.ts';
import { guess, newGame } from '../../worker/engine/game.ts';
import { plainGame, plainGuess, plainSplit } from '../support/plain-engine.ts';
import { GUESSES, median, time } from './measure.ts';

const WARM_UP = 30;
const ROUNDS = 101;
/** Runs in one sample, so that even the shortest is far above the clock's grain. */
const BATCH = 10;

function baselineGame(words) {
  let game = plainGame(words);
  for (let turn = 0; game.pattern.includes('_'); turn++) game = plainGuess(game, GUESSES[turn]);
  return game.pattern;
}

function engineGame(bucket) {
  let game = newGame(bucket, { difficulty: 'normal', maxMisses: null }, 0);
  for (let turn = 0; game.state.word === null; turn++) game = guess(game, GUESSES[turn]);
  return game.state.word;
}

function slowestHardAnswer(bucket, seed) {
  let game = newGame(bucket, { difficulty: 'hard', maxMisses: null }, seed);
  const times = [];
  while (game.state.word === null) times.push(time(() => (game = guess(game, GUESSES[times.length]))));
  return Math.max(...times);
}

/** Median milliseconds for each kind of work on one bucket. The kinds take turns within each round. */
export function measureEngine(words) {
  const bucket = Bucket.of(words);
  // The list ten times over plays the same game, with exactly ten times the words at every turn.
  const tenfold = Bucket.of(Array.from({ length: 10 }, () => words).flat());
  if (new Set([baselineGame(words), engineGame(bucket), engineGame(tenfold)]).size !== 1) {
    throw new Error('The engine and the baseline played different games.');
  }

  let seed = 0;
  const kinds = Object.entries({
    baselineGameMs: () => time(() => baselineGame(words)),
    engineGameMs: () => time(() => engineGame(bucket)),
    tenfoldGameMs: () => time(() => engineGame(tenfold)),
    baselineSplitMs: () => time(() => plainSplit(words, GUESSES[0], '_'.repeat(bucket.length))),
    slowestHardMs: () => slowestHardAnswer(bucket, seed++),
  });
  const meanOfBatch = (run) => Array.from({ length: BATCH }, run).reduce((sum, ms) => sum + ms) / BATCH;
  const rounds = Array.from({ length: WARM_UP + ROUNDS }, () =>
    kinds.map(([, run]) => meanOfBatch(run)),
  ).slice(WARM_UP);
  return Object.fromEntries(kinds.map(([name], n) => [name, median(rounds.map((round) => round[n]))]));
}
