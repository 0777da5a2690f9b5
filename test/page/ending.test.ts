import { expect, test } from 'vitest';
import { dictionaryLink, isNewBest, resultToShare, totals, verdict } from '../../web/screen/ending.ts';
import { newServer } from './server.ts';

const MISSES = 'cdefghijklmnopqrstuvwxyz';

function ended(misses, maxMisses, thenLetters = 'ab') {
  const server = newServer();
  const { id } = server.create({ length: 3, maxMisses });
  server.play(id, MISSES.slice(0, misses) + thenLetters);
  return server.giveUp(id);
}

test.each([
  [11, null, 'ab', 'you won!', true],
  [12, null, 'ab', 'you got there in the end', false],
  [19, 20, 'ab', 'you won!', true],
  [3, 3, 'ab', 'the misses ran out', false],
  [12, null, '', 'Game over.', false],
])('%i misses with the limit %s, and then %j, end in "%s"', (misses, limit, letters, words, isCheered) => {
  const game = ended(misses, limit, letters);
  expect(verdict(game, true)).toContain(words);
  expect(isNewBest({ bestGame: game.id }, game)).toBe(isCheered);

  const result = resultToShare(game);
  expect(result).toMatch(new RegExp(`3 letters.* ${misses} misses`));
  expect(result.includes('saved the snowman')).toBe(isCheered);
  const anotherWord = {
    ...game,
    word: 'xyz',
    pattern: 'x_z',
    guesses: [],
    incorrect: Array(misses).fill('q'),
  };
  expect(resultToShare(anotherWord)).toBe(result);
});

test('somebody who only watched is not told that they won', () => {
  expect(verdict(ended(0, null), false)).toBe('Game over: this game was won.');
});

test.each([
  [1, 0, 0, 0, 'You have played 1 game on Normal, with no win yet.'],
  [3, 1, 1, 4, 'You have won 1 of 3 games on Normal.'],
  [9, 7, 3, 4, 'You have won 7 of 9 games on Normal, with about 1 miss a win.'],
])('%i games and %i wins are a sentence', (played, won, winsMeasured, winMisses, sentence) => {
  expect(totals({ played, won, winsMeasured, winMisses }, ended(0, null))).toBe(sentence);
});

test('a word is looked up with its accents', () => {
  expect(dictionaryLink('año')).toBe('https://en.wiktionary.org/w/index.php?search=a%C3%B1o');
});
