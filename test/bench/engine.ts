import { ENGLISH } from '../../worker/engine/alphabet.ts';
import { guess } from '../../worker/engine/game.ts';
import { WordSet } from '../../worker/engine/word-set.ts';
import { startOn } from '../support/engine.ts';
import { mean } from '../support/numbers.ts';
import { plainGame, plainGuess, plainSplit } from '../support/plain-engine.ts';
import { LENGTHS } from '../support/players.ts';
import { LETTERS } from '../support/words.ts';
import { GUESSES, median, time } from './measure.ts';

const ORDERS = [
  GUESSES,
  GUESSES.toReversed(),
  LETTERS,
  [...'aeiouytnshrdlcmwfgpbvkjxqz'],
  [...'qwertyuiopasdfghjklzxcvbnm'],
];

function baselineGame(words, order) {
  let game = plainGame(words);
  for (let turn = 0; game.pattern.includes('_'); turn++) game = plainGuess(game, order[turn]);
  return game.pattern;
}

function engineGame(bucket, order) {
  let game = startOn(bucket);
  for (let turn = 0; game.state.word === null; turn++) game = guess(game, order[turn]).game;
  return game.state.word;
}

function slowestHardAnswer(bucket, seed) {
  let game = startOn(bucket, { difficulty: 'hard', seed });
  const times = [];
  while (game.state.word === null) times.push(time(() => ({ game } = guess(game, GUESSES[times.length]))));
  return Math.max(...times);
}

/** Median milliseconds for each kind of work. The kinds take turns, and each sample is a batch's mean. */
function medians(kinds, { rounds, batch }) {
  const warmUp = Math.ceil(rounds / 3);
  const samples = Array.from({ length: warmUp + rounds }, () =>
    Object.values(kinds).map((run) => mean(Array.from({ length: batch }, run))),
  ).slice(warmUp);
  return Object.fromEntries(
    Object.keys(kinds).map((name, n) => [name, median(samples.map((one) => one[n]))]),
  );
}

function checkSame(...outcomes) {
  if (new Set(outcomes.map(String)).size > 1)
    throw new Error('The engine and the baseline played different games.');
}

/** The totals over every length and order, and over indexing each length once. */
export function measureGames(dictionary) {
  const lists = LENGTHS.map((length) => dictionary.filter((word) => word.length === length)).filter(
    (words) => words.length > 0,
  );
  const stored = lists.map((words) => new TextEncoder().encode(`${words.join('\n')}\n`));
  const index = () => stored.map((utf8) => WordSet.parse(utf8, ENGLISH));
  const buckets = index();
  const baseline = () => lists.flatMap((words) => ORDERS.map((order) => baselineGame(words, order)));
  const engine = () => buckets.flatMap((bucket) => ORDERS.map((order) => engineGame(bucket, order)));
  checkSame(baseline(), engine());

  return medians(
    {
      baselineGamesMs: () => time(baseline),
      engineGamesMs: () => time(engine),
      indexingMs: () => time(index),
    },
    { rounds: 31, batch: 5 },
  );
}

/** Growth, and the cost of `hard`, on one bucket. */
export function measureBucket(words) {
  const bucket = WordSet.of(words, ENGLISH);
  // The list ten times over plays the same game, with exactly ten times the words at every turn.
  const tenfold = WordSet.of(Array.from({ length: 10 }, () => words).flat(), ENGLISH);
  checkSame(baselineGame(words, GUESSES), engineGame(bucket, GUESSES), engineGame(tenfold, GUESSES));

  let seed = 0;
  return medians(
    {
      engineGameMs: () => time(() => engineGame(bucket, GUESSES)),
      tenfoldGameMs: () => time(() => engineGame(tenfold, GUESSES)),
      baselineSplitMs: () => time(() => plainSplit(words, GUESSES[0], '_'.repeat(bucket.length))),
      slowestHardMs: () => slowestHardAnswer(bucket, seed++),
    },
    { rounds: 101, batch: 10 },
  );
}
