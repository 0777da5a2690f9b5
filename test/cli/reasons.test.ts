// The reason that a lesson gives for each of `hard`'s answers.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { asHtml } from '../../cli/explain/html.ts';
import { reasonFor } from '../../cli/explain/story.ts';
import { asText } from '../../cli/explain/text.ts';
import { walk } from '../../cli/explain/walk.ts';
import { patternOf } from '../../worker/engine/pattern.ts';
import { SEEDED } from '../engine/arbitraries.ts';
import { afterGuesses, bucketOf, startOn } from '../support/engine.ts';
import { FIVE, madeUpWords } from '../support/words.ts';

function lessonOn(words, guesses, pattern, { maxMisses = null, avoid = [] } = {}) {
  const game = { maxMisses, avoid, word: null };
  return { ...walk(bucketOf(words), guesses, pattern), list: 'five', opponent: 'hard', game };
}

const HIT = 'A hit was drawn by chance, at odds of';
const AMONG_HITS = 'Hard looked ahead to choose among the hits.';
const LAST_MISS = 'A miss ends the game, so it is kept.';

test.each([
  ['a drawn miss', 'e', '____', null, 'A miss was drawn by chance, at odds of 1 in 5.'],
  ['a drawn miss that is the largest', 'z', '____', null, 'A miss was drawn by chance, at odds of 4 in 5.'],
  ['a drawn hit', 'e', '_ee_', null, `${HIT} 4 in 5. ${AMONG_HITS}`],
  ['the only hit', 'z', '__z_', null, `${HIT} 1 in 5.`],
  ['a hit after two misses', 'qzb', 'b___', null, `${HIT} 1 in 4.`],
  ['the last miss', 'e', '____', 1, LAST_MISS],
  ['a last miss that is the largest', 'qz', '____', 2, LAST_MISS],
  ['a letter in no word', 'q', '____', null, 'There is no choice.'],
  ['a letter in every word', 'ze', '_ee_', null, 'Hard chooses a smaller one.'],
  ['an answer after three misses', 'qxjz', '__z_', null, 'Hard chooses a smaller one.'],
  ['an answer after a hit', 'lb', '___l', null, 'There is no choice.'],
])('%s', (_name, guesses, pattern, maxMisses, reason) => {
  const lesson = lessonOn(FIVE, guesses, pattern, { maxMisses });
  expect(reasonFor(lesson, lesson.steps.at(-1))).toBe(reason);
});

const WORDS = madeUpWords(200, 5);

/** Worked out on plain strings, from the rules in docs/opponents.md. Nothing for a later answer. */
function expectedReason({ before, letter, result, number, incorrect }, maxMisses) {
  const words = before.spell();
  const alike = words.filter((word) => word.includes(letter) === (result === 'hit')).length;
  const earlierMisses = incorrect.length - Number(result === 'miss');
  if (incorrect.length === maxMisses) return LAST_MISS;
  const isDrawn = number <= 3 && earlierMisses === number - 1 && alike < words.length;
  return isDrawn ? `A ${result} was drawn by chance, at odds of ${alike} in ${words.length}.` : undefined;
}

test('in any game on hard, the terminal, its table and the slides give those reasons, and no other odds', async () => {
  const guesses = fc.shuffledSubarray([...'abcdefghijklmnopqrstuvwxyz'], { minLength: 1 });
  const maxMisses = fc.constantFrom(null, 1, 2, 3, 8);
  const property = fc.asyncProperty(guesses, maxMisses, fc.nat(), async (letters, maxMisses, seed) => {
    const { turns } = afterGuesses(
      startOn(bucketOf(WORDS), { difficulty: 'hard', maxMisses, seed }),
      letters,
    ).state;
    const played = turns.map(({ letter }) => letter);
    const lesson = lessonOn(WORDS, played, patternOf(5, turns), { maxMisses });
    const expected = lesson.steps.flatMap((step) => expectedReason(step, maxMisses) ?? []);
    for (const output of [asText(lesson, {}), asText(lesson, { full: true }), await asHtml(lesson)]) {
      expect(output.match(/A \w+ (?:was drawn|ends the game)[^.]*\./g) ?? []).toEqual(expected);
    }
  });
  await fc.assert(property, { ...SEEDED, numRuns: 60 });
});

test('the first slide says why words were left out', async () => {
  const slides = await asHtml(lessonOn(FIVE, '', '____', { avoid: ['jazz', 'quiz'] }));
  expect(slides).toContain('without 2 words that the player had already seen, or that a bot named in');
});
