import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeBucket } from '../../dictionary/buckets.ts';
import { checkoutCopy } from '../support/checkout.ts';
import { hangmanInProcess as hangman } from '../support/in-process.ts';
import { freePort } from '../support/ports.ts';
import { HANGMAN, run, serve } from '../support/processes.ts';
import { linkTo } from '../support/proxy.ts';
import { scratchFolder, wordFile } from '../support/scratch.ts';
import { FIVE, madeUpWords, TEXT_ORDER } from '../support/words.ts';

const MANY = madeUpWords(2000, 6);
const SPANISH = ['caña', 'cana', 'café', 'niño'];
const TURKISH = ['KIZ', 'KİM', 'KIŞ'];
const SERBIAN = ['čaša', 'ćebe', 'čelo', 'kuća', 'voda'];
const five = wordFile(FIVE, 'five.txt');
const many = wordFile(MANY, 'many.txt');
const sheet = wordFile('casa,house\nperro,hound', 'sheet.csv');
const files = [
  five,
  many,
  wordFile(SPANISH, 'es.txt'),
  wordFile(TURKISH, 'tr.txt'),
  wordFile(SERBIAN, 'sr.txt'),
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
It was picked only then. Both of these words were still possible:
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
  ['sr', SERBIAN, 'č', ['ćebe', 'kuća', 'voda']],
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

test("goes by the game's own keys, which in an older game may not be its language's", async () => {
  const game = await played({}, '');
  const older = {
    ...game,
    wordsHash: (await makeBucket(['дім', 'кіт'])).hash,
    list: 'uk',
    language: 'uk',
    alphabet: 'абвгдежзиіїйклмнопрстуфхцчшщъыьэюя',
    pattern: '___',
    guesses: ['ы'],
    incorrect: ['ы'],
  };
  const link = await linkTo(older);
  expect(await json(link, wordFile(['кіт', 'дім'], 'uk.txt'))).toMatchObject({
    turns: [{ guess: 'ы' }],
    remaining: ['дім', 'кіт'],
  });
});

test('of several files, it takes the one that has the words, whatever their names', async () => {
  const { link } = await played({}, 'e');
  const others = ['nowhere.txt', wordFile(['bell', 'dell', 'fell', 'tell', 'well'], 'five.txt'), files[2]];
  const renamed = wordFile([...FIVE.toReversed(), 'cat'], 'copy.txt');
  expect((await json(link, ...others, renamed)).remaining).toEqual(['belt', 'heal']);
});

test.each([
  ['a word more', [...FIVE, 'jazz']],
  ['a word fewer', FIVE.slice(0, -1)],
  ['as many words, which give the same answers', FIVE.with(2, 'lazy')],
  ['no word of that length', ['apple']],
  ['another alphabet', ['мост', 'елка']],
])('a file of the same name with %s is refused, and nothing is written', async (_name, words) => {
  const { link } = await played({}, 'e');
  const page = join(scratchFolder(), 'lesson.html');
  const { code, stdout, stderr } = await explain(
    link,
    '--html',
    page,
    '--dictionary',
    wordFile(words, 'five.txt'),
  );
  expect([code, stdout, existsSync(page)]).toEqual([1, '', false]);
  expect(stderr).toMatch(
    /--dictionary the file of the list "five" as it was at the last start or deploy before the game began.* --column.* undo the edit/,
  );
});

test('a refusal says so if a file could not be read', async () => {
  const { link } = await played({}, 'e');
  expect((await explain(link, '--dictionary', 'nowhere.txt')).stderr).toMatch(/no such file.*\nNo file that/);
});

test('a sheet must be read by the column that was played', async () => {
  const game = {
    ...(await played({}, '')),
    pattern: '_____',
    wordsHash: (await makeBucket(['hound', 'house'])).hash,
  };
  const link = await linkTo(game);
  expect((await explain(link, '--dictionary', sheet)).code).toBe(1);
  expect((await json(link, sheet, '--column', '2')).remaining).toEqual(['hound', 'house']);
});

test('reports a game that is not there, and a server that is not', async () => {
  expect((await explain(`${url}/#${'0'.repeat(64)}`)).stderr).toContain('expired, or never existed');
  const { code, stderr } = await explain(`http://127.0.0.1:${await freePort()}/#${'0'.repeat(64)}`);
  expect([code, stderr]).toEqual([1, expect.stringContaining('Cannot reach')]);
});

test.each([5, 40])('a link that was cut off after %i digits is to be copied whole', async (digits) => {
  const { id } = await played({}, 'e');
  expect((await explain(`${url}/#${id.slice(0, digits)}`)).stderr).toContain('copy the whole');
});

test.each([
  ['_e__', true, []],
  ['_ee_', false, ['--column', '1']],
])('a check of %s with no --dictionary says which list judged it', async (pattern, correct, flags) => {
  const command = ['npm', 'run', '-s', 'explain', '--', '--guesses', 'e', '--pattern', pattern, '--json'];
  const { stdout } = await run([...command, ...flags], { cwd: checkoutCopy() });
  expect(JSON.parse(stdout)).toMatchObject({
    correct,
    notes: ['This is judged on engDictionary.txt: see --dictionary.'],
  });
});
