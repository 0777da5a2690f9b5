import { expect, test } from 'vitest';
import { GIVE_AWAY } from '../support/honest.ts';
import { hangmanInProcess as hangman } from '../support/in-process.ts';

test.each(['', 'serve', 'play', 'explain'])('hangman %s --help keeps the secret', async (command) => {
  const { code, stdout } = await hangman([command, '--help'].filter(Boolean));
  expect([code, stdout]).toEqual([0, expect.stringContaining(`Usage: hangman ${command}`)]);
  expect(stdout).not.toMatch(GIVE_AWAY);
});

test.each([
  ['serve --port 70000', '1 to 65535'],
  ['serve -- --port 70000', '1 to 65535'],
  ['serve --prot 1', 'unknown option'],
  ['play --length 4.5', '1 to 31'],
  ['play --difficulty brutal', 'easy, normal, hard'],
  ['play --max-misses 0', '1 to 25'],
  ['play --url localhost:8787', 'http://'],
  ['explain --length 4', '--guesses'],
  ['explain --length 4 --guesses e7', 'letters from a to z'],
  ['explain --length 4 --guesses e --dictionary nowhere.txt', 'no such file'],
  ['serve --column 0', '1 to 100'],
  ['dance', 'unknown command'],
])('hangman %s gets one plain message', async (line, mention) => {
  const { code, stdout, stderr } = await hangman(line.split(' '));
  expect([code, stdout, stderr.trimEnd().split('\n')]).toEqual([1, '', [expect.stringContaining(mention)]]);
});
