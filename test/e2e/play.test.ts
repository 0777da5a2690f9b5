import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { GIVE_AWAY } from '../support/honest.ts';
import { freePort, HANGMAN, hangman, listen, serve, start } from '../support/processes.ts';
import { FIVE } from '../support/words.ts';

const { url, api } = await serve({ words: FIVE });
const play = (input, ...flags) => hangman(['play', '--url', url, ...flags], { input });

test('plays a whole game from piped CRLF input, and asks again politely', async () => {
  const { code, stdout, stderr } = await play(`z\r\nE\r\n\r\n${'x'.repeat(9000)}\r\ne\r\nb\r\nl\r\nh\r\na`);
  expect([code, stderr]).toEqual([0, '']);
  expect(stdout).toContain('\n_ e _ _\nIncorrect letters: b z\nGuess a letter: ');
  expect(stdout.match(/Please try again with a single letter/g)).toHaveLength(2);
  expect(stdout).toContain('You have already tried "e". Please try another letter.');
  expect(stdout).toMatch(/h e a l\nIncorrect letters: b z\n.*Game over: you won. The word was "heal".\n$/);
  expect(stdout).not.toMatch(GIVE_AWAY);
});

test('ends at a loss, though its input stays open', async () => {
  const { child, ended } = start([...HANGMAN, 'play', '--url', url, '--max-misses', '1']);
  child.stdin.write('q\n');
  const { code, stdout } = await ended;
  expect([code, stdout]).toEqual([0, expect.stringMatching(/q \(1 of 1\)\n.*Game over: you lost/)]);
});

test('passes its settings on, and at the end of input says where to go on', async () => {
  const { code, stdout } = await play('q\n', '--length', '4', '--difficulty', 'hard', '--max-misses', '9');
  const [, id] = stdout.match(/Goodbye.*#(\w+)\n$/);
  expect(code).toBe(0);
  expect(await api.read(id)).toMatchObject({ difficulty: 'hard', maxMisses: 9, incorrect: ['q'] });
});

test('ends cleanly on Ctrl+C', async () => {
  const game = start([...HANGMAN, 'play', '--url', url]);
  await game.prints('Guess a letter');
  expect(await game.killAll('SIGINT')).toEqual({
    code: 130,
    stdout: expect.stringMatching(/Goodbye.\n$/),
    stderr: '',
  });
});

test('reports a refusal', async () => {
  const { code, stderr } = await play('', '--length', '9');
  expect([code, stderr]).toEqual([1, expect.stringMatching(/^There are no words of length 9\..*\n$/)]);
});

test('reports an unreachable server', async () => {
  const { code, stderr } = await play('', '--url', `http://127.0.0.1:${await freePort()}`);
  expect([code, stderr]).toEqual([1, expect.stringMatching(/^Cannot reach http:.*\n$/)]);
});

const problem = {
  type: 'about:blank',
  title: '',
  status: 503,
  code: 'unavailable',
  detail: '\x1b[2JBusy\x07',
};

test.each([
  ['HTML', '<h1>Bad gateway</h1>', /^\S+ did not answer as a hangman server \(HTTP 503\).*\n$/],
  ['control characters', JSON.stringify(problem), /^\?\[2JBusy\?\n$/],
])('reports a reply of %s as plain text', async (_name, body, message) => {
  const other = createServer((_request, response) => response.writeHead(503).end(body));
  onTestFinished(() => other.close());
  const { code, stderr } = await play('', '--url', `http://127.0.0.1:${await listen(other)}`);
  expect([code, stderr]).toEqual([1, expect.stringMatching(message)]);
});
