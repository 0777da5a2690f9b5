// Judges another program's answers. The assignment leaves some of a word file open, and no reading of that is wrong.
import { basename } from 'node:path';
import { DEFAULT_DICTIONARY, type WordFile } from '../../dictionary/read/index.ts';
import { counted, printable } from '../../worker/contract/text.ts';
import { positionsIn } from '../../worker/engine/pattern.ts';
import { WordSet } from '../../worker/engine/word-set.ts';
import { type Walk, walk } from './walk.ts';

export interface Verdict {
  /** Whether every turn kept a largest family, with repeated words counted throughout or dropped throughout. */
  readonly isCorrect: boolean;
  /** What belongs beside it. They name no path, and quote no line of the file. */
  readonly notes: string[];
}

/** Takes the keys that were guessed, and the last pattern. The file must have words of that length. */
export function judge(file: WordFile, guesses: string[], pattern: string): Walk & { verdict: Verdict } {
  const words = file.words.filter(({ length }) => length === pattern.length);
  const repeated = words.flatMap((word) => Array(1 + (file.repeats.get(word)?.length ?? 0)).fill(word));
  const walkOver = (some: string[]): Walk => walk(WordSet.of(some, file.alphabet), guesses, pattern);
  const once = walkOver(words);
  const eachTime = repeated.length > words.length ? walkOver(repeated) : once;
  const right = [once, eachTime].filter(({ steps }) => steps.every(({ shortfall }) => shortfall === 0));
  const [shown = once] = right;
  const isCorrect = right.length > 0;

  const name = printable(basename(file.path), 40);
  const doubt = !isCorrect && (doubtAbout(once, file) ?? doubtAbout(eachTime, file));
  const notes = [
    right.length === 1 && `This is right if a repeated word counts ${shown === once ? 'once' : 'each time'}.`,
    !isCorrect && eachTime !== once && 'It is a fault whether a repeated word counts once or each time.',
    file.skipped.length > 0 && `This check skipped ${counted(file.skipped.length, 'line')} of ${name}.`,
    doubt && `A program that ${doubt} could be right.`,
    !isCorrect && file.path === DEFAULT_DICTIONARY && `This is judged on ${name}: see --dictionary.`,
  ].filter((note) => typeof note === 'string');
  return { ...shown, remaining: once.remaining, verdict: { isCorrect, notes } };
}

/** What else a program may make of the file, if that could make up for the words that each faulty turn lacked. */
function doubtAbout({ start, steps }: Walk, { found, skipped }: WordFile): string | undefined {
  const isOfLength = (text: string): boolean => text.length === start.length;
  // A program may read by lines or by spaces.
  let extras = skipped.flatMap(({ line: { text } }) =>
    [...new Set([text.trim(), ...text.split(/\s+/)])].filter(isOfLength),
  );
  const respelled = found.filter(
    ({ word }) => isOfLength(word) && [...word].some((letter) => !start.alphabet.keys.includes(letter)),
  );
  for (const { letter, positions, shortfall } of steps) {
    extras = extras.filter((text) =>
      [text, text.toLowerCase()].some((one) => positionsIn(one, letter) === positions),
    );
    // A word that changes family counts twice: one loses it, and another gains it.
    if (shortfall > extras.length + 2 * respelled.length) return undefined;
  }
  return respelled.length > 0 ? 'takes capitals and accents as other letters' : 'keeps the skipped lines';
}
