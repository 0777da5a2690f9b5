// Judges another program's answers. The assignment leaves some of a word file open, and no reading of that is wrong.
import { basename } from 'node:path';
import type { WordFile } from '../../dictionary/read/index.ts';
import { counted, printable } from '../../worker/contract/text.ts';
import { WordSet } from '../../worker/engine/word-set.ts';
import { excuseFor } from './excuse.ts';
import { type Walk, walk } from './walk.ts';

export interface Verdict {
  /** Whether every turn kept a largest family, with repeated words counted throughout or dropped throughout. */
  readonly isCorrect: boolean;
  /** What belongs beside it. They name no path, and quote no line of the file. */
  readonly notes: string[];
}

/**
 * Takes the keys that were guessed, and the last pattern. The file must have words of that length. If nobody asked
 * for that file, it `isAssumed`, and may not be the program's. Then a pass means as little as a fault.
 */
export function judge(
  file: WordFile,
  guesses: string[],
  pattern: string,
  { isAssumed = false } = {},
): Walk & { verdict: Verdict } {
  const words = file.words.filter(({ length }) => length === pattern.length);
  const withRepeats = words.flatMap((word) => Array(1 + (file.repeats.get(word)?.length ?? 0)).fill(word));
  const hasRepeats = withRepeats.length > words.length;
  const once = walk(WordSet.of(words, file.alphabet), guesses, pattern);
  const eachTime = hasRepeats ? walk(WordSet.of(withRepeats, file.alphabet), guesses, pattern) : once;

  const right = [once, eachTime].filter(({ steps }) => steps.every(({ shortfall }) => shortfall === 0));
  const [shown = once] = right;
  const isCorrect = right.length > 0;

  const name = printable(basename(file.source.path), 40);
  const excuse = isCorrect ? undefined : excuseFor(file, guesses, pattern);
  const notes = [
    right.length === 1 && `This is right if a repeated word counts ${shown === once ? 'once' : 'each time'}.`,
    !isCorrect && hasRepeats && 'It is a fault whether a repeated word counts once or each time.',
    file.skipped.length > 0 && `This check skipped ${counted(file.skipped.length, 'line')} of ${name}.`,
    excuse && `A program that ${excuse} could be right.`,
    isAssumed && `This is judged on ${name}: see --dictionary.`,
  ].filter((note) => typeof note === 'string');
  return { ...shown, remaining: once.remaining, verdict: { isCorrect, notes } };
}
