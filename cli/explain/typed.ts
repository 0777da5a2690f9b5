// A game that is typed on the command line: its guesses, and a length or the pattern that it ended on.
import { InvalidArgumentError } from 'commander';
import { byLength } from '../../dictionary/entries.ts';
import type { WordList } from '../../dictionary/list.ts';
import { type Alphabet, describeKeys, keyFor } from '../../worker/engine/alphabet.ts';
import { BLANK } from '../../worker/engine/pattern.ts';
import { byTheRule, patternAfter, shownIn, walk } from '../../worker/engine/walk.ts';
import { WordSet } from '../../worker/engine/word-set.ts';
import { loadLists } from '../lists.ts';
import { counted } from '../text.ts';
import type { Lesson } from './lesson.ts';

/** The letters are as they were typed: which keys they stand for depends on the word list. */
export interface TypedGame {
  guesses: string[];
  length: number | undefined;
  pattern: string[] | undefined;
}

export function typedGuesses(text: string): string[] {
  const guesses = text.replace(/[\s,]/g, '');
  if (/^(\p{L}\p{M}*)+$/u.test(guesses)) return characters(guesses);
  throw new InvalidArgumentError(
    `Please give letters from a to z, such as "eta", or those of the list's language.`,
  );
}

/** Students' programs print a blank in many ways, and often put spaces between the letters. */
export function typedPattern(text: string): string[] {
  const pattern = text.replace(/\s/g, '').replace(/[-.*?]/g, BLANK);
  if (/^(_|\p{L}\p{M}*)+$/u.test(pattern)) return characters(pattern);
  throw new InvalidArgumentError('Please give letters, with _ for each blank, such as "_e_l".');
}

/** Keeps a combining accent with its letter. */
function characters(text: string): string[] {
  return text.split(/(?!\p{M})/u);
}

export async function typedLesson(typed: TypedGame, files: string[] | undefined): Promise<Lesson> {
  const length = typed.length ?? typed.pattern?.length ?? 0;
  if (typed.pattern && typed.pattern.length !== length) {
    throw new Error(`The pattern does not have ${counted(length, 'letter')}. Please leave --length out.`);
  }
  const [list] = (await loadLists(files)) as [WordList];
  const guesses = typed.guesses.map((letter) => keyOf(letter, list.alphabet));
  const pattern = typed.pattern?.map((letter) => (letter === BLANK ? BLANK : keyOf(letter, list.alphabet)));
  const stray = pattern?.find((key) => key !== BLANK && !guesses.includes(key));
  if (stray) {
    throw new Error(
      `The pattern shows "${stray}", which was never guessed. Please give every guess in --guesses.`,
    );
  }

  const walked = walk(bucketIn(list, length), guesses, pattern ? shownIn(pattern.join('')) : byTheRule);
  const last = walked.steps.at(-1);
  if (last && walked.remaining.size === 0) {
    throw new Error(
      `No word of the list "${list.name}" fits ${patternAfter(last)} after guess ${walked.steps.length}, ` +
        `"${last.letter}". Either that answer is wrong, or the program has other words: ` +
        'please give its word file with --dictionary.',
    );
  }

  const unused = guesses.length - walked.steps.length;
  if (unused > 0)
    console.error(`Passed over ${counted(unused, 'guess', 'guesses')}, repeated or after the win.`);
  if (!files && walked.steps.some((step) => !step.isLargest)) {
    console.error(
      'This is judged on the default words. If the program has others, please give them with --dictionary.',
    );
  }
  return { ...walked, list: list.name, opponent: pattern ? 'program' : 'normal' };
}

function keyOf(letter: string, alphabet: Alphabet): string {
  const key = keyFor(alphabet, letter);
  if (key) return key;
  throw new Error(
    `The word list has no letter "${letter}". Please give letters from ${describeKeys(alphabet.keys)}.`,
  );
}

function bucketIn({ words, alphabet }: WordList, length: number): WordSet {
  const groups = byLength(words);
  const group = groups.get(length);
  if (group) return WordSet.of(group, alphabet);
  throw new Error(
    `There are no words of length ${length}. Please choose from: ${[...groups.keys()].join(', ')}.`,
  );
}
