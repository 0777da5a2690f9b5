import { expect, test } from 'vitest';
import { explainGame } from '../../cli/explain.ts';
import { hangman } from '../support/processes.ts';
import { wordFile } from '../support/scratch.ts';
import { FIVE, madeUpWords } from '../support/words.ts';

const explain = (words, ...args) =>
  hangman(['explain', '--dictionary', wordFile(words), '--length', '4', ...args]);

test("shows the assignment's four families, and marks the one kept", async () => {
  expect((await explain(FIVE, '--guesses', 'e')).stdout).toBe(
    `Starting with 5 words of 4 letters.

Guess "e" makes 4 families:
kept > _ e _ _   2   belt, heal
       _ _ _ _   1   hazy
       e _ _ _   1   echo
       _ e e _   1   peel
The player sees _ e _ _, and incorrect letters: none
`,
  );
});

test('--json depends only on the words and the guesses, and reports go to standard error', async () => {
  const clean = await explain(FIVE, '--guesses', 'el', '--json');
  const messy = await explain(
    ['Week 3', ...FIVE.toReversed(), 'x-ray', 'ECHO', 'cat'],
    '--guesses',
    'E,e,L',
    '--json',
  );
  expect(messy.stdout).toBe(clean.stdout);
  expect(messy.stderr).toMatch(
    /^Kept 6 words. Dropped 1 duplicate.\nSkipped 2 lines \(lines 1, 7\).*\nPassed over 1 guess/,
  );
  expect(JSON.parse(clean.stdout).turns[1]).toEqual({
    guess: 'l',
    families: [
      { pattern: '_e_l', size: 1, kept: true, words: ['heal'] },
      { pattern: '_el_', size: 1, kept: false, words: ['belt'] },
    ],
    pattern: '_e_l',
    incorrect: [],
  });
});

test('long lists are shortened for reading, and whole in JSON', async () => {
  const words = madeUpWords(20_000, 4);
  expect((await explain(words, '--guesses', 'e')).stdout).toMatch(
    /kept > _ _ _ _ +\d+ +(\w{4}, ){4}\.\.\.\n/,
  );
  const { turns } = JSON.parse((await explain(words, '--guesses', 'e', '--json')).stdout);
  expect(turns[0].families.flatMap((family) => family.words).sort()).toEqual(words);
});

test('a long list of families is shortened for reading', async () => {
  const words = Array.from({ length: 32 }, (_, n) =>
    n.toString(2).padStart(5, '0').replaceAll('0', 'a').replaceAll('1', 'e'),
  );
  const { stdout } = await explain(words, '--length', '5', '--guesses', 'e');
  expect(stdout).toMatch(/32 families:\nkept > (.*\n){15} +and 17 more/);
});

test('stops at the win', () => {
  const { turns, word } = explainGame(FIVE, [...'elhaz']);
  expect([turns.length, word]).toEqual([4, 'heal']);
});

test('names the lengths on offer', async () => {
  const { code, stderr } = await explain(['cat', 'horse'], '--guesses', 'e');
  expect([code, stderr]).toEqual([
    1,
    expect.stringContaining('no words of length 4. Please choose from: 3, 5.'),
  ]);
});
