import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { hangmanInProcess as hangman } from '../support/in-process.ts';
import { scratchFolder, wordFile } from '../support/scratch.ts';
import { FIVE, madeUpWords, TEXT_ORDER } from '../support/words.ts';

const explain = (file, ...args) => hangman(['explain', '--dictionary', file, ...args]);
const json = async (...args) => JSON.parse((await explain(...args, '--json')).stdout);
const five = wordFile(FIVE);

test("shows the assignment's four families, marks the one kept, and ends with its words", async () => {
  expect((await explain(five, '--length', '4', '--guesses', 'e')).stdout).toBe(
    `Starting with 5 words of 4 letters.

Guess "e" makes 4 families:
kept > _ e _ _   2   belt, heal
       _ _ _ _   1   hazy
       e _ _ _   1   echo
       _ e e _   1   peel
The player sees _ e _ _, and incorrect letters: none

The game is not over.
2 words are still possible:
  belt  heal
`,
  );
});

test('--json depends only on the words and the guesses, and reports go to standard error', async () => {
  const untidy = wordFile([...FIVE.toReversed(), 'x-ray', 'ECHO', 'cat']);
  const clean = await explain(five, '--length', '4', '--guesses', 'el', '--json');
  const messy = await explain(untidy, '--length', '4', '--guesses', 'E,e, L', '--json');
  expect(messy.stdout).toBe(clean.stdout);
  expect(messy.stderr).toMatch(/6 words.*Passed over 1 guess/s);
  expect(JSON.parse(clean.stdout)).toEqual({
    length: 4,
    size: 5,
    turns: [
      expect.objectContaining({ guess: 'e', pattern: '_e__' }),
      {
        guess: 'l',
        families: [
          { pattern: '_e_l', size: 1, kept: true, words: ['heal'] },
          { pattern: '_el_', size: 1, kept: false, words: ['belt'] },
        ],
        pattern: '_e_l',
        incorrect: [],
        largest: true,
      },
    ],
    word: null,
    remaining: ['heal'],
  });
});

test('gives the rule at a tie, and only there', async () => {
  const [, clear, tied] = (await explain(five, '--length', '4', '--guesses', 'el')).stdout.split('\n\n');
  expect([clear, tied].map((turn) => turn.includes('A tie goes to the fewest letters shown'))).toEqual([
    false,
    true,
  ]);
});

test('stops at the win, and says when the word was settled', async () => {
  const flags = ['--length', '4', '--guesses', 'elhaz'];
  expect(await json(five, ...flags)).toMatchObject({ turns: { length: 4 }, word: 'heal' });
  expect((await explain(five, ...flags)).stdout).toMatch(
    /The player won. The word is "heal".\n.*until guess 2 \("l"\)/,
  );
});

describe('on a long list', () => {
  const words = madeUpWords(20_000, 8);
  const file = wordFile(words);
  const guessing = async (letters, ...flags) =>
    (await explain(file, '--length', '8', '--guesses', letters, ...flags)).stdout;

  test('families and words are shortened for reading, and whole in JSON', async () => {
    const text = await guessing('e');
    expect(text).toMatch(/families:\nkept > (.*, \.\.\.\n){15} +and \d+ more families, with \d+ words\n/);
    expect(text).toMatch(/and [\d,]+ others. To list them all, add --full.\n$/);
    const { turns, remaining } = JSON.parse(await guessing('e', '--json'));
    expect(turns[0].families.flatMap((family) => family.words).sort()).toEqual(words);
    expect(remaining).toEqual(words.filter((word) => !word.includes('e')));
  });

  test('--full lists every word that is still possible', async () => {
    const [, listed] = (await guessing('e', '--full')).split('still possible:');
    expect(listed.trim().split(/\s+/)).toEqual(words.filter((word) => !word.includes('e')));
  });

  test('a long game takes a line a turn, unless --full is given', async () => {
    const letters = TEXT_ORDER.slice(0, 20).join('');
    const text = await guessing(letters);
    expect(text.match(/^ ?\d+ {2}[a-z] {2}(hit|miss) /gm)).toHaveLength(20);
    expect(text.split('\n').length).toBeLessThan(36);
    expect((await guessing(letters, '--full')).match(/^kept >/gm)).toHaveLength(20);
  });

  test('a fault is marked in a long game too', async () => {
    const letters = TEXT_ORDER.slice(0, 12);
    const pattern = words.find((word) => word.includes('e')).replace(new RegExp(`[^${letters}]`, 'g'), '_');
    expect(await guessing(letters.join(''), '--pattern', pattern)).toMatch(/^ 1 {2}e {2}hit .* Fault$/m);
  });

  test('a fault is shown though its family is far from the largest', async () => {
    const pattern = words.find((word) => /e.*e.*e/.test(word)).replace(/[^e]/g, '_');
    expect(await guessing('e', '--pattern', pattern)).toContain(`kept > ${[...pattern].join(' ')}`);
  });
});

describe('--pattern', () => {
  test.each([
    ['_e_l', 'heal'],
    ['_el_', 'belt'],
    ['-e-l', 'heal'],
    ['.EL.', 'belt'],
    [' _ e _ l ', 'heal'],
    ['[_, e, _, l]', 'heal'],
    ["['_', 'e', 'l', '_']", 'belt'],
  ])('"%s" is right', async (pattern, word) => {
    const { stdout } = await explain(five, '--guesses', 'el', '--pattern', pattern);
    expect(stdout).toMatch(new RegExp(`Every turn kept a largest family.\n.*\n  ${word}\n$`));
    expect(stdout).not.toContain('Fault');
  });

  test('marks each turn that kept a smaller family', async () => {
    const flags = ['--guesses', 'zel', '--pattern', 'e___'];
    const { code, stdout } = await explain(five, ...flags);
    expect([code, stdout.match(/^Fault.*\n.*/gm)]).toEqual([0, [expect.stringContaining('sees e _ _ _')]]);
    expect(stdout).toContain('did not keep a largest family at guess 2 ("e").');
    const { turns, correct } = await json(five, ...flags);
    expect([turns.map((turn) => turn.largest), correct]).toEqual([[true, false, true], false]);
  });

  const judged = (words, guesses, pattern) =>
    json(wordFile(words.split(',')), '--guesses', guesses, '--pattern', pattern);

  test.each([
    ['belt,belt,belt,hazy,cozy', 'e', '_e__', true, 'counts each time', [3, 2]],
    ['belt,belt,belt,hazy,cozy', 'e', '____', true, 'counts once', [2, 1]],
    ['belt,Belt,heal,hazy', 'e', '_e__', true, undefined, [2, 1]],
    ['belt,belt,heal,hazy', 'e', '____', false, 'whether a repeated word counts once or each time', [2, 1]],
  ])('on %s, %s giving %s is correct: %s', async (words, guesses, pattern, correct, note, sizes) => {
    const explained = await judged(words, guesses, pattern);
    expect(explained).toMatchObject({ correct, notes: note ? [expect.stringContaining(note)] : [] });
    expect(explained.turns[0].families.map(({ size }) => size)).toEqual(sizes);
  });

  test('one reading of repeats must hold for the whole game', async () => {
    // The first answer needs them to count, and the second needs them not to.
    expect((await judged('belt,belt,belt,heal,hazy,cozy,lazy', 'eb', '_e__')).correct).toBe(false);
    expect((await judged('belt,belt,belt,heal,hazy,cozy,lazy', 'eb', 'be__')).correct).toBe(true);
  });

  test.each([
    ['belt,heal,hazy,x-ry', '____', 'keeps the skipped lines'],
    ['belt,heal,hazy,hot cozy', '____', 'keeps the skipped lines'],
    ['echo,Emit,hazy', '____', 'capitals and accents'],
    ['echo,Emit,Edit', '____', 'capitals and accents'],
    ['belt,heal,help,Echo,x-ry,e-ry,hazy', '____', 'as other letters, and keeps the skipped lines'],
    ['Belt,Echo,Hazy,Heal,Peel', '_ee_', undefined],
    ['belt,heal,hazy,e-ry', '____', undefined],
    ['belt,heal,help,hazy,x-ry', '____', undefined],
    ['belt,heal,hazy,x-ray', '____', undefined],
  ])('a fault on %s is doubted only if the file could explain it', async (words, pattern, doubt) => {
    const { correct, notes } = await judged(words, 'e', pattern);
    const doubts = notes.filter((note) => note.includes('could be right'));
    expect([correct, doubts]).toEqual([false, doubt ? [expect.stringContaining(doubt)] : []]);
  });

  test("an answer that no word fits shows that turn's families, as text, slides or JSON, and exits with 1", async () => {
    const page = join(scratchFolder(), 'lesson.html');
    const flags = ['--guesses', 'el', '--pattern', '_e_e'];
    const asJson = await explain(five, ...flags, '--json');
    expect(JSON.parse(asJson.stdout)).toMatchObject({ correct: false, remaining: [], word: null });
    const asText = await explain(five, ...flags);
    expect(asText.stdout).toMatch(
      /makes 4 families:\n( {7}.*\n){4}Fault: none of them is the program's answer/,
    );
    const asSlides = await explain(five, ...flags, '--html', page);
    expect(asSlides.stdout).toBe(asText.stdout);
    expect(readFileSync(page, 'utf8').match(/<tr class="">|none of them/g)).toHaveLength(5);

    for (const { code, stderr } of [asJson, asText, asSlides]) {
      expect([code, stderr]).toEqual([1, expect.stringMatching(/fits _ e _ e after guess 1, "e".\n$/)]);
    }
  });

  test('such an answer is named with the faults before it', async () => {
    const { stdout, stderr } = await explain(five, '--guesses', 'elz', '--pattern', '___l');
    for (const text of [stdout, stderr]) {
      expect(text).toMatch(/largest family at guess 1 \("e"\). No word .* fits _ _ _ l after guess 2, "l"/);
    }
  });

  test('says of a program only what its answers show, and not when it chose a word', async () => {
    const { stdout } = await explain(five, '--guesses', 'e', '--pattern', 'e___');
    expect(stdout).toMatch(/at guess 1 \("e"\).\nThe program's answers fit 1 word:\n {2}echo\n$/);
  });

  test('--html prints the verdict, and names the page as text', async () => {
    const page = join(scratchFolder(), 'a\x1b[2J.html');
    const { stdout, stderr } = await explain(five, '--guesses', 'e', '--pattern', '_e__', '--html', page);
    expect([stdout, stderr]).toEqual([
      'Every turn kept a largest family.\n',
      expect.stringContaining('a?[2J.html'),
    ]);
  });
});

test.each([
  ['es', 'bebé café niño nido', 'ÉÑ', '__Ñ_', 'eñ', '__ñ_', ['niño']],
  ['fr', 'été blé île', 'e\u0301', 'e\u0301_e\u0301', 'e', 'e_e', ['été']],
  ['de', 'fuß bär bus', 'ẞä', '__ß', 'ßa', '__ß', ['fuß']],
  ['tr', 'kız kim göz', 'Iİ', '_I_', 'ıi', '_ı_', ['kız']],
  ['el', 'φως γης ένα', 'ςΈ', '__Σ', 'σε', '__σ', ['γης', 'φως']],
  ['ru', 'ёжик елка мост', 'ЁЖ', 'ЁЖ--', 'еж', 'еж__', ['ёжик']],
])(
  'plays in keys and shows true spellings, in %s',
  async (language, words, typed, shown, keys, pattern, left) => {
    const file = wordFile(words.split(' '), `${language}.txt`);
    const { turns, remaining } = await json(file, '--guesses', typed, '--pattern', shown);
    expect([turns.map((turn) => turn.guess).join(''), turns.at(-1).pattern, remaining]).toEqual([
      keys,
      pattern,
      left,
    ]);
  },
);

test.each([
  ['--length 5 --guesses e', 'no words of length 5. Please choose from: 4.'],
  ['--length 4 --guesses é', 'no letter "é". Please give letters from a to z.'],
  ['--guesses e', '--length or --pattern'],
  ['--pattern _e__', '--guesses'],
  ['--guesses e --pattern _e_l', 'shows "l", which was never guessed'],
  ['--guesses e --pattern _e_4', '_ for each blank'],
  ['--guesses e --pattern _e__ --length 5', 'leave --length out'],
  ['--guesses e --length 4 --html no/such/folder.html', 'Cannot write no/such/folder.html'],
  ['http://127.0.0.1:1/#abc --guesses e', 'either the link'],
  ['http://127.0.0.1:1/?length=4', 'not the link of one game'],
])('explain %s is refused', async (line, mention) => {
  const { code, stdout, stderr } = await explain(five, ...line.split(' '));
  expect([code, stdout, stderr]).toEqual([1, '', expect.stringMatching(mention)]);
});

test('--column picks the words of a vocabulary list', async () => {
  const file = wordFile('casa,house\nperro,hound');
  expect((await json(file, '--length', '5', '--guesses', 'z', '--column', '2')).remaining).toEqual([
    'hound',
    'house',
  ]);
});

test('--html does not write over the word file', async () => {
  const file = wordFile(FIVE);
  const { code } = await explain(file, '--length', '4', '--guesses', 'e', '--html', file);
  expect([code, readFileSync(file, 'utf8')]).toEqual([1, FIVE.join('\n')]);
});

test.each([
  ['another word list', 'cat\ndog', 1],
  ['another page', '<!doctype html>\n<html lang="en"><title>Our class</title>', 1],
  ['an empty file', '', 0],
  ['earlier slides', '<!doctype html>\n<html lang="en">\n<head>\n<title>Hangman, explained: x', 0],
])('--html over %s', async (_name, content, expected) => {
  const page = wordFile(content, 'lesson.html');
  for (const guesses of ['e', 'el']) {
    const { code } = await explain(five, '--length', '4', '--guesses', guesses, '--html', page);
    expect([code, readFileSync(page, 'utf8') === content]).toEqual([expected, expected === 1]);
  }
});

test('--html stays under 1 MB, however many words are left', async () => {
  const page = join(scratchFolder(), 'lesson.html');
  const file = wordFile(madeUpWords(30_000, 31, 1, [...'abcdefgh']));
  const { code, stdout } = await explain(
    file,
    '--length',
    '31',
    '--guesses',
    'ijklmnopqrstuvwxyz',
    '--html',
    page,
  );
  expect([code, stdout]).toEqual([0, '']);
  expect(readFileSync(page).length).toBeLessThan(1_000_000);
});
