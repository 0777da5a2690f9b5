import fc from 'fast-check';
import { expect, test } from 'vitest';
import { spellFamilies, spellSome, walk } from '../../cli/explain/walk.ts';
import { patternOf } from '../../worker/engine/pattern.ts';
import { guessOrders, SEEDED, wordLists } from '../engine/arbitraries.ts';
import { afterGuesses, bucketOf, startOn } from '../support/engine.ts';
import { honestView } from '../support/honest.ts';
import { plainSplit } from '../support/plain-engine.ts';
import { FIVE, LETTERS } from '../support/words.ts';

test.each([
  ['one side of a tie', '_e_l', [true, true], ['heal']],
  ['the other side', '_el_', [true, true], ['belt']],
  ['a smaller family', '_eel', [false, true], ['peel']],
  ['a smaller family that is a miss', '____', [false, true], ['hazy']],
  ['an answer that fits no word', '_e__', [true, false], []],
])('%s: e and l give %s', (_name, pattern, largest, remaining) => {
  const walked = walk(bucketOf(FIVE), 'el', pattern);
  expect(walked.steps.map((step) => step.shortfall === 0)).toEqual(largest);
  expect(walked.remaining.spell()).toEqual(remaining);
});

test('passes over repeats, and stops at the win', () => {
  const { steps, isWon } = walk(bucketOf(FIVE), 'eelhaz');
  expect([steps.map((step) => step.pattern), isWon]).toEqual([['_e__', '_e_l', 'he_l', 'heal'], true]);
});

test('stops at the answer that leaves no word', () => {
  const { steps, isWon } = walk(bucketOf(FIVE), 'eqz', 'q___');
  expect([steps.map((step) => step.letter), isWon]).toEqual([['e', 'q'], false]);
});

test("a game's last pattern and its guesses give back every answer, at any difficulty", () => {
  const difficulties = fc.constantFrom('easy', 'normal', 'hard');
  fc.assert(
    fc.property(wordLists, guessOrders, fc.nat(26), difficulties, (list, letters, played, difficulty) => {
      const bucket = bucketOf(list);
      const { turns } = afterGuesses(startOn(bucket, { difficulty }), letters.slice(0, played)).state;
      const guesses = turns.map(({ letter }) => letter);
      const pattern = patternOf(bucket.length, turns);

      const { steps, remaining } = walk(bucket, guesses, pattern);
      expect(steps).toMatchObject(turns);
      expect(remaining.spell()).toEqual(list.filter((word) => honestView(word, guesses).pattern === pattern));
      if (difficulty === 'normal') expect(walk(bucket, guesses).steps).toMatchObject(turns);
    }),
    SEEDED,
  );
});

test('spells the families that the plain version makes', () => {
  fc.assert(
    fc.property(wordLists, guessOrders, (list, [letter]) => {
      const [step] = walk(bucketOf(list), [letter]).steps;
      const spelled = [...spellFamilies(step)].map(([positions, words]) => [
        step.families.find((family) => family.positions === positions).pattern,
        words,
      ]);
      expect(new Map(spelled)).toEqual(plainSplit(list, letter));
    }),
    SEEDED,
  );
});

test('files an accented word under its keys, in its true spelling', () => {
  const [step] = walk(bucketOf(['bebé', 'café', 'cine', 'niño'], 'es'), 'e').steps;
  expect([...spellFamilies(step).values()]).toEqual([['café', 'cine'], ['niño'], ['bebé']]);
});

test('samples are spread through the words, and are all of them if there is room', () => {
  expect(spellSome(bucketOf(LETTERS), 3)).toEqual(['e', 'n', 'v']);
  expect(spellSome(bucketOf(FIVE), 9)).toEqual(FIVE);
});
