import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { GIVE_AWAY } from '../support/honest.ts';
import { hangmanInProcess } from '../support/in-process.ts';
import { listen } from '../support/ports.ts';
import { hangman, serve } from '../support/processes.ts';
import { proxied } from '../support/proxy.ts';
import { wordFile } from '../support/scratch.ts';
import { FIVE } from '../support/words.ts';

const { url, api } = await serve({ files: [wordFile(FIVE), wordFile(['ñandú'], 'animales.es.txt')] });
const idIn = (output) => output.match(/#(\w+)\n$/)[1];
const play = (input, ...flags) => hangmanInProcess(['play', '--url', url, ...flags], { input });

test('plays a whole game from piped CRLF input, and asks again politely', async () => {
  const input = `z\r\nE\r\n\r\n${'x'.repeat(9000)}\r\ne\r\nb\r\nl\r\nh\r\na`;
  const { code, stdout, stderr } = await hangman(['play', '--url', url], { input });
  expect([code, stderr]).toEqual([0, '']);
  expect(stdout).toContain('\n_ e _ _\nIncorrect letters: b z\nGuess a letter: ');
  expect(stdout.match(/Please try again with a single letter/g)).toHaveLength(2);
  expect(stdout).toContain('You have already tried "e". Please try another letter.');
  expect(stdout).toMatch(
    /h e a l\nIncorrect letters: b z\n.*Game over: you won. The word was "heal". Misses: \d.\n$/,
  );
  expect(stdout).not.toMatch(GIVE_AWAY);
});

test('passes its settings on, and at the end of input says where to go on', async () => {
  const { code, stdout } = await play('q\n', '--length', '4', '--difficulty', 'hard', '--max-misses', '9');
  expect([code, stdout]).toEqual([0, expect.stringContaining('Goodbye')]);
  expect(await api.read(idIn(stdout))).toMatchObject({ difficulty: 'hard', maxMisses: 9, incorrect: ['q'] });
});

test('reports a refusal', async () => {
  const { code, stderr } = await play('', '--length', '9');
  expect([code, stderr]).toEqual([1, expect.stringMatching(/^There are no words of length 9\..*\n$/)]);
});

const problem = {
  type: 'about:blank',
  title: '',
  status: 503,
  code: 'unavailable',
  detail: '\x1b[2JBusy\x07',
};

test.each([
  [
    'HTML',
    503,
    '<h1>Bad gateway</h1>',
    /^\S+ did not answer as a hangman server \(HTTP 503\).* again later\.\n$/,
  ],
  [
    'other JSON',
    200,
    '{"hello":1}',
    /^\S+ did not answer as a hangman server \(HTTP 200\).* the address\.\n$/,
  ],
  ['control characters', 400, JSON.stringify(problem), /^\?\[2JBusy\?\n$/],
])('reports a reply of %s as plain text', async (_name, status, body, message) => {
  const other = createServer((_request, response) => response.writeHead(status).end(body));
  onTestFinished(() => other.close());
  const { code, stderr } = await play('', '--url', `http://127.0.0.1:${await listen(other)}`);
  expect([code, stderr]).toEqual([1, expect.stringMatching(message)]);
});

test('a line that only starts with a letter costs nothing, and a pipe cannot give up', async () => {
  const { stdout } = await play(`i give up\na b\nq${' '.repeat(40)}r\ngive up\n`);
  expect(stdout.match(/Please try again with a single letter/g)).toHaveLength(4);
  expect(await api.read(idIn(stdout))).toMatchObject({ status: 'playing', guesses: [] });
});

test('goes on with the game whose link it printed', async () => {
  const link = `${url}/#${idIn((await play('z\ne\n')).stdout)}`;
  const ending = /h e a l\nIncorrect letters: z\n.*you won. The word was "heal". Misses: \d.\n$/;
  expect((await play('l\nh\na\n', '--url', link)).stdout).toMatch(ending);
  expect((await play('', '--url', `${link}.`)).stdout).toMatch(ending);
});

test("takes a link's settings unless a flag says otherwise, and names what it cannot use", async () => {
  const link = `${url}/?Length=40&difficulty=tough&colour=red&list=words.&max-misses=5.`;
  const { stdout, stderr } = await play('', '--url', link, '--difficulty', 'easy');
  expect(await api.read(idIn(stdout))).toMatchObject({ maxMisses: 5, difficulty: 'easy' });
  expect(stderr).toMatch(
    /^Sorry, the link's length cannot be used. Using any length in place of "40". The link's "colour" is not/,
  );
});

test.each([
  ['--list', 'Animales ES'],
  ['--url', `${url}/?list=animales`],
])('%s plays a list in its own letters', async (...flags) => {
  const { stdout } = await play('ж\nÑ\na\nn\nd\nu\u0301\n', ...flags);
  expect(stdout).toContain('a single letter from a to z, or ñ.');
  expect(stdout).toMatch(/ñ a n d u\n.*\n.*you won. The word was "ñandú". Misses: 0.\n$/);
});

test.each([
  ['a 503', ({ response }) => response.writeHead(503).end('Restarting')],
  ['a dropped connection', ({ response }) => response.destroy()],
  ['a lost reply', ({ response, pass }) => pass().then(() => response.destroy())],
])('plays on after %s', async (_name, fault) => {
  let requests = 0;
  const flaky = await proxied(api, (request) => ++requests % 2 === 1 && fault(request));
  const { code, stdout } = await play('z\ne\nl\nh\na\n', '--url', flaky);
  expect([code, stdout]).toEqual([0, expect.stringMatching(/there is no "z".*"e" is in the word.*you won/s)]);
  expect(stdout).not.toContain('already');
});

test('after a lost reply to an accented letter, it names the key that was played', async () => {
  let guesses = 0;
  const flaky = await proxied(
    api,
    ({ path, response, pass }) =>
      path.endsWith('/guesses') && ++guesses === 1 && pass().then(() => response.destroy()),
  );
  expect((await play('Ú\n', '--url', `${flaky}/?list=animales`)).stdout).toContain(
    'Yes, "u" is in the word.',
  );
});

test('a game that expires is not offered again', async () => {
  const gone = await proxied(api, async ({ path, response }) => {
    if (path.endsWith('/guesses')) return response.writeHead(404).end((await api.raw.read('gone')).text);
  });
  expect(await play('e\n', '--url', gone)).toMatchObject({
    code: 1,
    stderr: 'That game has expired, or never existed. Please start a new one.\n',
  });
});
