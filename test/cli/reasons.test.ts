// The reason that a lesson gives for each of `hard`'s answers.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { asHtml } from '../../cli/explain/html.ts';
import { reasonFor } from '../../cli/explain/story.ts';
import { asText } from '../../cli/explain/text.ts';
import { walk } from '../../cli/explain/walk.ts';
import { ruleFor } from '../../worker/engine/hard.ts';
import { patternOf } from '../../worker/engine/pattern.ts';
import { SEEDED } from '../engine/arbitraries.ts';
import { afterGuesses, bucketOf, startOn } from '../support/engine.ts';
import { patternIn } from '../support/plain-engine.ts';
import { FIVE, madeUpWords } from '../support/words.ts';

function lessonOn(words, guesses, pattern, { maxMisses = null, avoid = [] } = {}) {
  const game = { maxMisses, avoid, word: null };
  return { ...walk(bucketOf(words), guesses, pattern), list: 'five', opponent: 'hard', game };
}

const HIT = 'A hit was drawn by chance, at odds of';
const LOOKED_AHEAD =
  'Hard looked ahead and drew a family, favouring larger ones and those that force more misses.';
const NO_CHOICE = 'There is no choice.';
const LAST_MISS = 'A miss ends the game, so it is kept.';

test.each([
  ['a drawn miss', 'e', '____', null, 'A miss was drawn by chance, at odds of 1 in 5.'],
  ['a drawn miss that is the largest', 'z', '____', null, 'A miss was drawn by chance, at odds of 4 in 5.'],
  ['a drawn hit', 'e', '_ee_', null, `${HIT} 4 in 5. ${LOOKED_AHEAD}`],
  ['the only hit', 'z', '__z_', null, `${HIT} 1 in 5.`],
  ['a hit after two misses', 'qzb', 'b___', null, `${HIT} 1 in 4.`],
  ['the last miss', 'e', '____', 1, LAST_MISS],
  ['a last miss that is the largest', 'qz', '____', 2, LAST_MISS],
  ['a last miss that is the only family', 'q', '____', 1, NO_CHOICE],
  ['a letter in no word', 'q', '____', null, NO_CHOICE],
  ['a letter in every word', 'ze', '_ee_', null, LOOKED_AHEAD],
  ['an answer after three misses', 'qxjz', '__z_', null, LOOKED_AHEAD],
  ['a later answer that is the largest', 'qxjz', '____', null, LOOKED_AHEAD],
  ['an answer after a hit', 'lb', '___l', null, NO_CHOICE],
])('%s', (_name, guesses, pattern, maxMisses, reason) => {
  const lesson = lessonOn(FIVE, guesses, pattern, { maxMisses });
  expect(reasonFor(lesson, lesson.steps.at(-1))).toBe(reason);
});

const WORDS = madeUpWords(200, 5);

/** Worked out on plain strings, from the rules in docs/opponents.md. */
function expectedReason({ before, letter, result, number, incorrect }, maxMisses) {
  const words = before.spell();
  const alike = words.filter((word) => word.includes(letter) === (result === 'hit'));
  const familiesIn = (some) => new Set(some.map((word) => patternIn(word, letter))).size;
  const earlierMisses = incorrect.length - Number(result === 'miss');
  if (incorrect.length === maxMisses) return ['last miss', familiesIn(words) > 1 ? LAST_MISS : NO_CHOICE];
  const isDrawn = number <= 3 && earlierMisses === number - 1 && alike.length < words.length;
  if (!isDrawn) return ['look ahead', familiesIn(words) > 1 ? LOOKED_AHEAD : NO_CHOICE];
  const drawn = `A ${result} was drawn by chance, at odds of ${alike.length} in ${words.length}.`;
  return ['chance', familiesIn(alike) > 1 ? `${drawn} ${LOOKED_AHEAD}` : drawn];
}

test('in any game on hard, the slides, the terminal and its table name the rule that gave each answer', async () => {
  const guesses = fc.shuffledSubarray([...'abcdefghijklmnopqrstuvwxyz'], { minLength: 1 });
  const maxMisses = fc.constantFrom(null, 1, 2, 3, 8);
  const rulesSeen = new Set();
  const property = fc.asyncProperty(guesses, maxMisses, fc.nat(), async (letters, maxMisses, seed) => {
    const { turns } = afterGuesses(
      startOn(bucketOf(WORDS), { difficulty: 'hard', maxMisses, seed }),
      letters,
    ).state;
    const played = turns.map(({ letter }) => letter);
    const lesson = lessonOn(WORDS, played, patternOf(5, turns), { maxMisses });
    const reasons = lesson.steps.map((step, at) => {
      const [rule, reason] = expectedReason(step, maxMisses);
      expect(ruleFor({ turns: turns.slice(0, at), maxMisses }, step.families)).toBe(rule);
      if (reason !== NO_CHOICE) rulesSeen.add(rule);
      return reason;
    });

    expect((await asHtml(lesson)).match(/(?<=famil(?:y|ies)\. <em>).*(?=<\/em>)/g)).toEqual(reasons);
    for (const full of [true, false]) {
      const text = asText(lesson, { full });
      expect(reasons.map((_, at) => reasonIn(text, at + 1) ?? NO_CHOICE)).toEqual(reasons);
    }
  });
  await fc.assert(property, { ...SEEDED, numRuns: 60 });
  expect(rulesSeen.size).toBe(3);
});

/** What the terminal says of a guess: in a footnote to its table, or else below that guess's families. */
function reasonIn(text, number) {
  const turn = text.split(/^Guess "/m)[number];
  if (turn) return turn.match(/^([A-Z].*)\nThe player sees/m)?.[1];
  return text.match(new RegExp(`^Guess(?:es)? [^:\\n]*\\b${number}\\b[^:\\n]*: (.*)`, 'm'))?.[1];
}

test('the first slide says how many words were left out', async () => {
  const slides = await asHtml(lessonOn(FIVE, '', '____', { avoid: ['jazz', 'quiz'] }));
  expect(slides).toContain('From the list "five". The game left out 2 words. <span');
});
