import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { hangmanInProcess as hangman } from '../support/in-process.ts';
import { freePort, listen } from '../support/ports.ts';
import { HANGMAN, run, serve } from '../support/processes.ts';
import { wordFile } from '../support/scratch.ts';
import { FIVE, madeUpWords, TEXT_ORDER } from '../support/words.ts';

const MANY = madeUpWords(2000, 6);
const SPANISH = ['caña', 'cana', 'café', 'niño'];
const TURKISH = ['KIZ', 'KİM', 'KIŞ'];
const five = wordFile(FIVE, 'five.txt');
const many = wordFile(MANY, 'many.txt');
const files = [
  five,
  many,
  wordFile(SPANISH, 'es.txt'),
  wordFile(TURKISH, 'tr.txt'),
  wordFile(FIVE, 'english.txt'),
];
const { url, api } = await serve({ files });

/** Plays a game, and gives it as the player last saw it, with its link. */
async function played(settings, letters) {
  const { id } = await api.create(settings);
  const replies = await api.play(id, letters);
  return { ...(await api.read(id)), replies, link: `${url}/#${id}` };
}

const explain = (link, ...args) => hangman(['explain', link, ...args]);
const text = async (link, file = five) => (await explain(link, '--dictionary', file)).stdout;
const json = async (link, ...paths) =>
  JSON.parse((await explain(link, '--json', '--dictionary', ...paths)).stdout);

test.each(['easy', 'normal', 'hard'])('goes through the answers that %s really gave', async (difficulty) => {
  const game = await played({ list: 'many', difficulty, maxMisses: 6, avoid: MANY.slice(0, 3) }, TEXT_ORDER);
  const explained = await json(game.link, ...files);
  expect(explained.turns.map(({ pattern, incorrect }) => [pattern, incorrect])).toEqual(
    game.replies.map(({ game: { pattern, incorrect } }) => [pattern, incorrect]),
  );
  expect(explained).toMatchObject({ size: 1997, game: { difficulty, word: game.word } });
  expect(explained.remaining).toContain(game.word);
  expect(await text(game.link, many)).not.toContain('Fault');
});

test('takes every form of link, before or after the word files', async () => {
  const { id, link } = await played({}, 'e');
  const expected = await text(link);
  expect(expected).toMatch(/The game is not over.\n2 words are still possible:\n {2}belt {2}heal\n$/);
  expect(await text(`${url}/?length=4&maxMisses=3#${id}`)).toBe(expected);
  expect(await text(`${url}/api/games/${id}`)).toBe(expected);
  expect(await text(`${link}.`)).toBe(expected);
  expect((await hangman(['explain', '--dictionary', five, link])).stdout).toBe(expected);
});

test('a lost game ends with all the words that were still possible', async () => {
  const { link, word } = await played({ maxMisses: 1 }, 'eq');
  expect((await text(link)).split('\n\n').at(-1)).toBe(
    `The player lost, and was told that the word was "${word}".
It was picked only then. All these 2 words were still possible:
  belt  heal
`,
  );
  expect((await json(link, five)).word).toBeNull();
});

test('a game can be given up before any guess', async () => {
  const { id, link } = await played({ avoid: ['peel'] }, '');
  await api.resign(id);
  expect(await text(link)).toMatch(
    /leaves out peel.*The player gave up.*\n {2}belt {2}echo {2}hazy {2}heal\n$/s,
  );
});

test('on easy, says that the word was fixed, and never that one was kept or picked', async () => {
  const explained = await text((await played({ difficulty: 'easy', maxMisses: 1 }, 'eq')).link);
  expect(explained).toContain('fixed all along');
  expect(explained).not.toMatch(/kept|keeps|picked|settled|chose/);
});

test.each([
  ['es', SPANISH, 'ñ', ['café', 'cana']],
  ['tr', TURKISH, 'ı', ['kış', 'kız']],
])(
  "a renamed copy of the file is read in the game's language, %s",
  async (list, words, letter, remaining) => {
    const { link } = await played({ list }, letter);
    expect(await json(link, wordFile(words, 'copy.txt'))).toMatchObject({ size: words.length, remaining });
  },
);

test('a word file that is a pipe is read once', async () => {
  const { link } = await played({ list: 'es' }, 'ñ');
  const command = [
    'sh',
    '-c',
    'cat | "$@"',
    'sh',
    ...HANGMAN,
    'explain',
    link,
    '--json',
    '--dictionary',
    '/dev/stdin',
  ];
  const { stdout } = await run(command, { input: SPANISH.join('\n') });
  expect(JSON.parse(stdout).remaining).toEqual(['café', 'cana']);
});

test("goes by the game's own keys, which for a game of version 0.2 are not its language's", async () => {
  const { id, ...game } = await played({}, '');
  const older = {
    ...game,
    id,
    list: 'uk',
    language: 'uk',
    alphabet: 'абвгдежзиіїйклмнопрстуфхцчшщъыьэюя',
    pattern: '___',
    guesses: ['ы'],
    incorrect: ['ы'],
  };
  const server = createServer((_request, response) => response.end(JSON.stringify(older)));
  onTestFinished(() => server.close());
  const link = `http://127.0.0.1:${await listen(server)}/#${id}`;
  expect(await json(link, wordFile(['кіт', 'дім'], 'uk.txt'))).toMatchObject({
    turns: [{ guess: 'ы' }],
    remaining: ['дім', 'кіт'],
  });
});

test.each([
  ['no file', {}, 'e', undefined, 'played on the list "five"'],
  [
    'the default list, under the same name',
    { list: 'english' },
    'e',
    undefined,
    'not the one that this game was played on',
  ],
  ['another length', {}, 'e', ['apple'], 'no words of 4 letters'],
  ['another alphabet', {}, 'e', ['мост', 'елка'], 'another alphabet'],
  ['no word that fits', {}, 'e', ['echo', 'hazy'], 'none of its words fits'],
  ['no final word', {}, 'elha', ['belt', 'deal'], 'lacks "heal"'],
  ['no avoided word', { avoid: ['hazy'] }, 'e', ['belt', 'heal'], 'lacks "hazy"'],
  ['a tie that would go the other way', {}, 'e', [...FIVE, 'lazy'], 'answered "e" differently'],
])('a wrong word file is refused: %s', async (_name, settings, letters, words, cause) => {
  const { link } = await played(settings, letters);
  const { code, stdout, stderr } = await explain(link, ...(words ? ['--dictionary', wordFile(words)] : []));
  expect([code, stdout, stderr]).toEqual([1, '', expect.stringMatching(`${cause}.*--dictionary`)]);
});

test('a file that fits the game, but has another name and another size, is refused with both sizes', async () => {
  const { link } = await played({}, 'e');
  const { code, stdout, stderr } = await explain(
    link,
    '--dictionary',
    wordFile([...FIVE, ...MANY], 'big.txt'),
  );
  expect([code, stdout]).toEqual([1, '']);
  expect(stderr).toContain('the file has 2,005 words, and the server\'s list "five" has 5 words');
});

async function cautionsFor(link, file) {
  const page = wordFile('', 'lesson.html');
  const { code, stderr } = await explain(link, '--dictionary', file, '--html', page);
  expect(code).toBe(0);
  const [firstSlide] = readFileSync(page, 'utf8').split('</section>');
  return [stderr, firstSlide].map((text) => text.match(/Take care.*/)?.[0]);
}

test('if only the size differs, the terminal and the first slide say that the list may have changed', async () => {
  const { link } = await played({}, 'e');
  const caution = expect.stringMatching(/has 6 words.* has 5 words.*changed since/);
  expect(await cautionsFor(link, wordFile([...FIVE, 'cat'], 'five.txt'))).toEqual([caution, caution]);
  expect(await cautionsFor(link, wordFile(FIVE, 'copy.txt'))).toEqual([undefined, undefined]);
});

test('so they do if the server no longer offers the list', async () => {
  const game = { ...(await played({}, 'e')), list: 'gone' };
  const { json: options } = await api.call('GET', '/api/options');
  const server = createServer(({ url }, response) =>
    response.end(JSON.stringify(url.endsWith('options') ? options : game)),
  );
  onTestFinished(() => server.close());
  const caution = expect.stringContaining('no longer offers');
  expect(await cautionsFor(`http://127.0.0.1:${await listen(server)}/#${game.id}`, five)).toEqual([
    caution,
    caution,
  ]);
});

test('reports a game that is not there, and a server that is not', async () => {
  expect((await explain(`${url}/#${'0'.repeat(64)}`)).stderr).toContain('expired, or never existed');
  const { code, stderr } = await explain(`http://127.0.0.1:${await freePort()}/#abc`);
  expect([code, stderr]).toEqual([1, expect.stringContaining('Cannot reach')]);
});
