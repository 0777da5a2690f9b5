// The column that a header names: the one headed by the list's language, or else the one headed "word".
import { cite } from './advice.ts';
import { splitIntoCells } from './cells.ts';
import {
  isLabel,
  isNoteLabel,
  isPartOfSpeech,
  isWeakLabel,
  isWordLabel,
  meansTranslation,
  meansWord,
  namesAnyLanguage,
  namesLanguage,
  startsWithCategory,
  surelyMeansWord,
} from './labels.ts';
import { cellIn, isLetters, lastColumnOf } from './looks.ts';
import type { Row, Source } from './types.ts';

/** Under `Topic: Words`, the line `Animals: cat, dog, horse` has all its words in one cell. */
const THREE_WORDS = /^(?:[\p{L}\p{M}]+, *){2}\p{L}/u;

/** `filled` has the columns that hold words. The one that is named may be empty. */
export function headedColumn(
  header: Row,
  rows: readonly Row[],
  filled: readonly number[],
  { language, isLanguageNamed }: Source,
): number | undefined {
  const named = isLanguageNamed ? columnsNaming(language, header, filled) : [];
  if (named.length > 0) return named.length === 1 ? named[0] : undefined;

  // A column of numbers, such as a school's `Term` or a count of `Words`, is not one that was left empty.
  const [written = []] = splitIntoCells([rows[0]?.line.text ?? '']);
  const isForWords = (column: number): boolean =>
    filled.includes(column) || !/\d/.test(written[column - 1] ?? '');
  const [word, another] = columnsHeaded(header, surelyMeansWord).filter(isForWords);
  if (word && !another && hasNoRival(word, header, filled, language)) return word;

  const [first = 0, second = 0] = filled;
  // Under `Hint,Term` or `Hint,Answer`, the first column is not the words.
  const beside = cellIn(header, second);
  if (isNoteLabel(cellIn(header, first)) && (meansWord(beside) || isWeakLabel(beside))) return second;
  // If the column `Word` is left empty, its translations must not take its place.
  return columnsHeaded(header, isWordLabel).find((column) => column < first && isForWords(column));
}

/** Such as `Topic: Vocabulary` and `Category - Words`. */
export function mayBeTitle(header: Row): boolean {
  return isTyped(header) && startsWithCategory(header.word);
}

/** It has no spreadsheet's separator. */
export function isTyped({ line }: Row): boolean {
  return !/[,;\t|]/.test(line.text);
}

/**
 * Under `Category,Words`, no one column holds the words of `Animals,cat,dog,horse`, so many such rows are refused.
 * A few may be words with a stray note, and those are played and reported.
 */
export function checkOneWordInRow(header: Row, rows: readonly Row[], language: string): void {
  const last = lastColumnOf(header);
  if (!surelyMeansWord(cellIn(header, last))) return;
  // The words are in the first column under `Spanish,Word`, and under the title `Verbs - Vocabulary`.
  if (namesAnyLanguage(header.word, language)) return;
  if (isTyped(header) && !isLabel(header.word, language)) return;

  const mayHoldLists = mayBeTitle(header);
  const holdsList = (row: Row): boolean => mayHoldLists && THREE_WORDS.test(cellIn(row, last));
  const overflows = ({ cells }: Row): boolean => cells.some((cell, at) => at >= last && isLetters(cell));
  const crowded = rows.filter((row) => overflows(row) || holdsList(row));
  if (!crowded[0] || crowded.length <= rows.length / 4) return;
  const advice = 'Please put one word on each line, or head each extra column "Notes"';
  throw new Error(`${cite(crowded[0])} has more words than its header has columns. ${advice}`);
}

/** Of several, only those that hold words count. */
export function columnsNaming(language: string, header: Row, filled: readonly number[]): number[] {
  const named = columnsHeaded(header, (cell) => namesLanguage(cell, language));
  return named.length > 1 ? named.filter((column) => filled.includes(column)) : named;
}

/** Whether the column headed "word" is the only one that could hold the list's words. */
function hasNoRival(word: number, header: Row, filled: readonly number[], language: string): boolean {
  const labelsBefore = filled.filter((column) => column < word).map((column) => cellIn(header, column));
  // In a German list, the German may be under `Word`, or under `Translation` or `Nomen`.
  const isInDoubt = header.cells.some(meansTranslation) || labelsBefore.some(isPartOfSpeech);
  if (language !== 'en' && isInDoubt) return false;
  // `Animals - Vocabulary` is a title, and the words are below its first half.
  return labelsBefore.every((label) => isLabel(label, language) && !namesAnyLanguage(label, language));
}

function columnsHeaded(header: Row, fits: (cell: string) => boolean): number[] {
  return header.cells.flatMap((cell, at) => (fits(cell) ? at + 1 : []));
}
