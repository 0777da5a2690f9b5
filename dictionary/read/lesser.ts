// Of two columns, the lesser only sorts the words of the other: it holds their articles, categories or levels.
// Such a column repeats itself. But so does a word with several translations, so repeats are weighed with the header.
import { isTyped } from './headed.ts';
import { loneArticleIn } from './headword.ts';
import { isNoteLabel, isPartOfSpeech, meansTranslation, meansWord, namesAnyLanguage } from './labels.ts';
import { cellIn } from './looks.ts';
import type { Lesser, Row, Sheet } from './types.ts';

/** Enough to tell by. To count all of a long sheet's cells would take a fifth more time and memory. */
const MOST_ROWS_COUNTED = 10_000;
/** With more different cells than this, a column that repeats holds words, as in a long list of `go,goes` and `go,went`. */
const MOST_CATEGORIES = 100;

interface Column {
  column: number;
  label: string;
  /** Each once, in lower case. */
  cells: string[];
}

/** The column that would be passed over if it stood first. */
export function lesserColumn(
  { header, body }: Pick<Sheet, 'header' | 'body'>,
  filled: readonly number[],
  language: string,
): Lesser | undefined {
  const [first, second, third] = filled;
  if (!first || !second || third) return undefined;

  // A title has no second cell. A row may well have no first, since a category is often written once for several.
  const rows = body.slice(0, MOST_ROWS_COUNTED).filter((row) => cellIn(row, second));
  const [left, right] = [columnOf(first, header, rows), columnOf(second, header, rows)];
  return weigh(left, right, header, language) ?? weigh(right, left, header, language);
}

/** The first sign that applies decides whether `one` is lesser than the `other`. */
function weigh(one: Column, other: Column, header: Row | undefined, language: string): Lesser | undefined {
  const { column, label, cells } = one;
  const share = cells.length / other.cells.length;
  const article = loneArticleIn(language);
  const areArticles = cells.length > 0 && cells.every((cell) => article.test(cell));
  if (areArticles && share <= 1) return { column, sign: 'holds articles' };

  if (headsWords(label) || namesAnyLanguage(label, language)) return undefined;
  if (isNoteLabel(other.label) || meansTranslation(other.label)) return undefined;

  // A week's words are too few for their categories to repeat often. A typed header may be only a title.
  const isVouchedFor = header && !isTyped(header) && headsWords(other.label) && share <= 3 / 4;
  const repeatsOften = share <= 1 / 2 && cells.length <= MOST_CATEGORIES;
  return isVouchedFor || repeatsOften ? { column, sign: 'repeats itself' } : undefined;
}

function headsWords(label: string): boolean {
  return meansWord(label) || isPartOfSpeech(label);
}

function columnOf(column: number, header: Row | undefined, rows: readonly Row[]): Column {
  const cells = rows.map((row) => cellIn(row, column).toLowerCase());
  return { column, label: cellIn(header, column), cells: [...new Set(cells.filter(Boolean))] };
}
