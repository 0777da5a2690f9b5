// A lesson from guesses that are typed on the command line.
import { byLength } from '../../dictionary/buckets.ts';
import { loadLists } from '../../dictionary/lists.ts';
import type { WordFile } from '../../dictionary/read/index.ts';
import { counted } from '../../worker/contract/text.ts';
import { type Alphabet, describeKeys, keyFor } from '../../worker/engine/alphabet.ts';
import { BLANK } from '../../worker/engine/pattern.ts';
import { WordSet } from '../../worker/engine/word-set.ts';
import { type WordOptions, wordFilesFor } from '../options.ts';
import type { Lesson } from './lesson.ts';
import { judge } from './verdict.ts';
import { walk } from './walk.ts';

/** The letters are as they were typed: which keys they stand for depends on the word list. */
export interface TypedGame {
  guesses?: string[];
  length?: number;
  pattern?: string[];
}

export async function typedLesson(typed: TypedGame & WordOptions): Promise<Lesson> {
  const length = typed.length ?? typed.pattern?.length ?? 0;
  if (typed.pattern && typed.pattern.length !== length) {
    throw new Error(`The pattern does not have ${counted(length, 'letter')}. Please leave --length out.`);
  }
  const { paths, options } = wordFilesFor(typed);
  // As in a game that names no list, the first is played.
  const [file] = (await loadLists(paths.slice(0, 1), options)) as [WordFile];
  const guesses = asKeys(typed.guesses ?? [], file.alphabet);
  const pattern = asKeys(typed.pattern ?? [], file.alphabet).join('');
  const stray = [...pattern].find((key) => key !== BLANK && !guesses.includes(key));
  if (stray)
    throw new Error(`The pattern shows "${stray}", which was never guessed. Please check --guesses.`);

  const words = wordsOfLength(file, length);
  const walked = pattern
    ? judge(file, guesses, pattern, { isAssumed: !typed.dictionary })
    : walk(WordSet.of(words, file.alphabet), guesses);
  const unused = guesses.length - walked.steps.length;
  if (unused > 0 && walked.remaining.size > 0) {
    console.error(`Passed over ${counted(unused, 'guess', 'guesses')}, repeated or after the win.`);
  }
  return { ...walked, list: file.name, opponent: pattern ? 'program' : 'normal' };
}

function asKeys(letters: string[], alphabet: Alphabet): string[] {
  return letters.map((letter) => {
    const key = letter === BLANK ? BLANK : keyFor(alphabet, letter);
    if (key) return key;
    throw new Error(
      `The list has no letter "${letter}". Please give letters from ${describeKeys(alphabet.keys)}.`,
    );
  });
}

function wordsOfLength({ words }: WordFile, length: number): string[] {
  const groups = byLength(words);
  const group = groups.get(length);
  if (group) return group;
  const lengths = [...groups.keys()].join(', ');
  throw new Error(`There are no words of length ${length}. Please choose from: ${lengths}.`);
}
