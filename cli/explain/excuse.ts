// A student's program may read its word file in another way. A fault is excused only if the program's whole game
// is right on such a reading. These readings hold more than keys, so they are played on plain strings.
import type { WordFile } from '../../dictionary/read/index.ts';
import { inKeys } from '../../worker/engine/alphabet.ts';
import { positionsIn } from '../../worker/engine/pattern.ts';
import type { Positions } from '../../worker/engine/types.ts';

/** One way to read a part of the file. `habit` follows "A program that", and is empty for this project's way. */
interface Reading {
  habit: string;
  texts: string[];
}

/** The habits of the nearest reading on which every answer is right, if there is one. */
export function excuseFor(file: WordFile, guesses: string[], pattern: string): string | undefined {
  for (const spelled of spellings(file, pattern.length)) {
    for (const kept of skippedLines(file, pattern.length)) {
      const habits = [spelled.habit, kept.habit].filter(Boolean).join(', and ');
      const texts = [...spelled.texts, ...kept.texts];
      const isRight = (words: string[]): boolean => keepsLargest(words, guesses, pattern);
      if (habits && (isRight(texts) || isRight([...new Set(texts)]))) return habits;
    }
  }
}

function spellings({ found, alphabet }: WordFile, length: number): Reading[] {
  const words = found.filter(({ spelling }) => spelling.length === length);
  const habit = 'takes capitals and accents as other letters';
  return [
    { habit: '', texts: words.map(({ spelling }) => inKeys(alphabet, spelling) ?? spelling) },
    { habit, texts: words.map(({ word }) => word.normalize()) },
    { habit, texts: words.map(({ spelling }) => spelling) },
  ];
}

/** A program may read by lines or by spaces, and may or may not put what it reads in lower case. */
function skippedLines({ skipped }: WordFile, length: number): Reading[] {
  const lines = skipped.map(({ line }) => line.text.trim());
  const readings = [lines, lines.flatMap((line) => line.split(/\s+/))]
    .map((texts) => texts.filter((text) => text.length === length))
    .filter((texts) => texts.length > 0)
    .flatMap((texts) => [texts, texts.map((text) => text.toLowerCase())]);
  return [
    { habit: '', texts: [] },
    ...readings.map((texts) => ({ habit: 'keeps the skipped lines', texts })),
  ];
}

function keepsLargest(start: string[], guesses: string[], pattern: string): boolean {
  let words = start;
  for (const letter of guesses) {
    const families = new Map<Positions, string[]>();
    for (const word of words) {
      const positions = positionsIn(word, letter);
      if (!families.has(positions)) families.set(positions, []);
      families.get(positions)?.push(word);
    }
    words = families.get(positionsIn(pattern, letter)) ?? [];
    if ([...families.values()].some((family) => family.length > words.length)) return false;
  }
  return true;
}
