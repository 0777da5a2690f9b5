// Of two columns, the lesser only sorts the words of the other: it holds their articles, categories or levels.
// Such a column repeats itself. But so does a word with several translations, so repeats are weighed with the header.
import { loosely } from '../../worker/contract/names.ts';
import { isTyped } from './headed.ts';
import { loneArticleIn } from './headword.ts';
import { isNoteLabel, isPartOfSpeech, meansTranslation, meansWord, namesAnyLanguage } from './labels.ts';
import { cellIn } from './looks.ts';
import type { Lesser, List, Row } from './types.ts';

/** Enough to tell by. To count all of a long sheet's cells would take a fifth more time and memory. */
const MOST_ROWS_COUNTED = 10_000;
/** A column with more different cells holds words, as in a long list of rows such as `go,goes` and `go,went`. */
const MOST_CATEGORIES = 100;

interface Column {
  column: number;
  label: string;
  /** Each once. */
  cells: string[];
  /** Whether the sheet gives a sign that the words are here. */
  isVouchedFor: boolean;
}

/** The column that would be passed over if it stood first. */
export function lesserColumn(
  { header, body, hasGroups }: Pick<List, 'header' | 'body' | 'hasGroups'>,
  filled: readonly number[],
  language: string,
): Lesser | undefined {
  const [first, second, third] = filled;
  if (!first || !second || third) return undefined;

  // A title has no second cell. A row may well have no first, since a category is often written once for several.
  const rows = body.slice(0, MOST_ROWS_COUNTED).filter((row) => cellIn(row, second));
  const describe = (column: number): Column => {
    const label = cellIn(header, column);
    // A typed header may be only a title. With no header, the words of a group come after its category.
    const isVouchedFor = header ? !isTyped(header) && headsWords(label) : hasGroups && column === second;
    return { column, label, cells: differentCells(rows, column), isVouchedFor };
  };
  const [left, right] = [describe(first), describe(second)];
  return weigh(left, right, language) ?? weigh(right, left, language);
}

/** The first sign that applies decides whether `one` is lesser than the `other`. */
function weigh(one: Column, other: Column, language: string): Lesser | undefined {
  const { column, label, cells } = one;
  const share = cells.length / other.cells.length;
  const article = loneArticleIn(language);
  const areArticles = cells.length > 0 && cells.every((cell) => article.test(cell));
  if (areArticles && share <= 1) return { column, sign: 'holds articles' };

  if (headsWords(label) || namesAnyLanguage(label, language)) return undefined;
  if (isNoteLabel(other.label) || meansTranslation(other.label)) return undefined;

  // A week's words are too few for their categories to repeat often.
  const repeatsEnough = other.isVouchedFor && share <= 3 / 4;
  const repeatsOften = share <= 1 / 2 && cells.length <= MOST_CATEGORIES;
  return repeatsEnough || repeatsOften ? { column, sign: 'repeats itself' } : undefined;
}

function headsWords(label: string): boolean {
  return meansWord(label) || isPartOfSpeech(label);
}

/** In a short sheet, one category typed as both `Art` and `art.` would tip the balance. */
function differentCells(rows: readonly Row[], column: number): string[] {
  const cells = rows.map((row) => cellIn(row, column)).filter(Boolean);
  return [...new Map(cells.map((cell) => [loosely(cell), cell])).values()];
}
