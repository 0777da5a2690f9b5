// The guesses that docs/teaching.md gives for checking a student's program, against right and wrong programs.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { judge } from '../../cli/explain/verdict.ts';
import { readWordFile } from '../../dictionary/read/index.ts';
import { ROOT } from '../../scripts/root.ts';
import { patternIn } from '../support/plain-engine.ts';

const file = await readWordFile(join(ROOT, 'docs/check-words.txt'));
const WORDS = file.words;
/** The guesses of each game, and the patterns that a right program can end on. */
const RIGHT_ENDINGS = { a: ['____'], e: ['_ee_'], la: ['_a__'], le: ['____'], el: ['_ee_', '_eel'] };
const SEQUENCES = Object.keys(RIGHT_ENDINGS);

/** The groups that tie for the largest. */
function largest(words, kindOf) {
  const groups = [...new Set(words.map(kindOf))].map((kind) => words.filter((word) => kindOf(word) === kind));
  return groups.filter(({ length }) => length === Math.max(...groups.map((group) => group.length)));
}

const byPositions = (words, letter) => largest(words, (word) => patternIn(word, letter));
const showing = (groups, show) =>
  groups.flatMap((words) => words.map((word) => ({ words, pattern: show(word) })));
const firstOnly = (word, letter, pattern) =>
  [...pattern].map((shown, at) => (at === word.indexOf(letter) ? letter : shown)).join('');

/** A program that groups its words in this way, and shows the letter as any word of the group has it. */
const grouping =
  (groupsOf, show = patternIn) =>
  ({ words, pattern }, letter) =>
    showing(groupsOf(words, letter), (word) => show(word, letter, pattern));

const RIGHT = grouping(byPositions);

const placesOf = (word, letter) => [...word].flatMap((one, at) => (one === letter ? at + 1 : []));
const byPlaces = (kindOf) =>
  grouping((all, letter) => largest(all, (word) => kindOf(placesOf(word, letter))));

/** Each gives every state that one guess could lead to, so that no tie rule can save it. */
const WRONG = [
  [
    'groups by whether the letter occurs',
    'a',
    grouping((all, letter) => largest(all, (word) => word.includes(letter))),
  ],
  [
    'groups by how often it occurs',
    'a',
    grouping((all, letter) => largest(all, (word) => word.split(letter).length)),
  ],
  [
    'always misses when it can',
    'e',
    grouping((all, letter) => {
      const lacking = all.filter((word) => !word.includes(letter));
      return lacking.length > 0 ? [lacking] : byPositions(all, letter);
    }),
  ],
  ['marks only the first occurrence', 'e', grouping(byPositions, firstOnly)],
  [
    'groups by the first occurrence',
    'e',
    grouping((all, letter) => largest(all, (word) => word.indexOf(letter)), firstOnly),
  ],
  ['groups by the first position', 'le', byPlaces((places) => places[0])],
  ['groups by the last position', 'le', byPlaces((places) => places.at(-1))],
  ['groups by the sum of the positions', 'le', byPlaces((places) => places.reduce((sum, at) => sum + at, 0))],
  [
    'groups by that sum, counted from 0',
    'le',
    byPlaces((places) => places.reduce((sum, at) => sum + at - 1, 0)),
  ],
  ['splits the whole bucket again', 'la', grouping((_all, letter) => byPositions(WORDS, letter))],
];

/** Every last pattern that the program could show. */
function endingsOf(program, guesses, words = WORDS) {
  let states = [{ words, pattern: '____' }];
  for (const letter of guesses) states = states.flatMap((state) => program(state, letter));
  return [...new Set(states.map(({ pattern }) => pattern))].sort();
}

const passes = (guesses, pattern) => judge(file, [...guesses], pattern).verdict.isCorrect;

test.each(Object.entries(RIGHT_ENDINGS))(
  'after %s, a right program shows one of %j, and passes',
  (guesses, patterns) => {
    expect(endingsOf(RIGHT, guesses)).toEqual(patterns);
    expect(patterns.filter((pattern) => !passes(guesses, pattern))).toEqual([]);
  },
);

test.each(WRONG)('a program that %s is caught by %s', (_name, guesses, program) => {
  const endings = endingsOf(program, guesses);
  expect([SEQUENCES.includes(guesses), endings.length > 0]).toEqual([true, true]);
  expect(endings.filter((pattern) => passes(guesses, pattern))).toEqual([]);
});

test('a program that chooses one word at the start is caught, unless it is lucky in every game', () => {
  const luckyWords = (guesses) =>
    WORDS.filter((word) => passes(guesses, endingsOf(RIGHT, guesses, [word])[0]));
  const lucky = SEQUENCES.map(luckyWords);
  expect(WORDS.filter((word) => lucky.every((words) => words.includes(word)))).toEqual([]);
  // With a new word in each game.
  const tries = lucky.reduce((odds, { length }) => (odds * WORDS.length) / length, 1);
  expect(Math.round(tries)).toBe(373);
});
