// Rule 5. A line that is not laid out like the list is a title.
import { hasSeveralWords, type Row } from '../3-rows.ts';
import { isCapitalised, isLetters } from '../item.ts';
import { areAlike } from './layout.ts';

/** `Unit 3 - Animals` has two cells, just as `dog - perro` has. */
const LIKE_UNIT_3 = /^\p{Lu}\p{L}+ \d/u;

/** In a file with no header, the lines above the first one that has the list's layout are titles. */
export function countTitlesAtTop(rows: readonly Row[], usual: Row): number {
  // Above plain words, a title shows only if it is underlined.
  if (usual.layout === 'word' && !usual.isMarked) return isFirstUnderlined(rows) ? 1 : 0;
  const isNumberedTitle = (row: Row): boolean => hasSeveralWords(row) && LIKE_UNIT_3.test(row.line.text);
  const firstUsual = Math.max(
    0,
    rows.findIndex((row) => areAlike(row, usual) && !isNumberedTitle(row)),
  );
  if (usual.isMarked || hasSeveralWords(usual)) return firstUsual;
  // Words side by side above a column of numbers are its labels, so the list starts right below them.
  const labels = rows.slice(0, firstUsual).findLastIndex(hasSeveralWords);
  return labels === -1 ? firstUsual : labels + 1;
}

function isFirstUnderlined([first, second]: readonly Row[]): boolean {
  const startsLikeTitle = /^\s*[\p{Lu}|]/u.test(first?.line.text ?? '');
  return startsLikeTitle && /^[\s|:]*(?:---|===)/.test(second?.line.text ?? '');
}

/** Further down, a word may lack its number or translation. With a capital, such a word is a title. */
export function isUnlikeTheList(row: Row, usual: Row): boolean {
  if (areAlike(row, usual)) return false;
  if (row.isMarked !== usual.isMarked || row.layout === 'word, then number') return true;
  // `Peru,` beside `apple,12` only lacks its number.
  const lacksOnlyNumber = row.cells.length > 1 && !hasSeveralWords(usual);
  return isCapitalised(row.word) && !lacksOnlyNumber;
}

/** `Week 3` is laid out just like `apple 12`. It shows by being the first word, and the only one with a capital. */
export function numberedTitle(rows: readonly Row[], usual: Row | undefined): string | undefined {
  return usual?.layout === 'word, then number' ? loneCapitalised(rows.map(({ word }) => word)) : undefined;
}

/** The first word, if it is capitalised and the others, two or more, are not. */
export function loneCapitalised(words: readonly string[]): string | undefined {
  const [first = ''] = words;
  if (!isCapitalised(first)) return undefined;
  const others = words.filter((word) => word !== first && isLetters(word));
  return others.length >= 2 && !others.some(isCapitalised) ? first : undefined;
}

/** Such as `Total,1215`, at the foot of a column of numbers. */
export function isTotal({ word, layout }: Row): boolean {
  return word === 'Total' && layout !== 'word';
}
