// Rule 4. The list is laid out as most of its lines are.
import { hasSeveralWords, type Row } from '../3-rows.ts';
import { countOf, isCapitalised, isLetters } from '../item.ts';
import { articleIn } from '../leads.ts';

/** A row that has the list's layout. Nothing if no row holds a word. */
export function usualRow(body: readonly Row[], hasHeader: boolean, language: string): Row | undefined {
  const withSeveral = countOf(body, hasSeveralWords);
  // A header shows that it is a table, even if its column of notes is mostly empty.
  if (hasHeader && withSeveral > 0) return body.find(hasSeveralWords);

  const article = articleIn(language);
  const isWord = ({ word }: Row): boolean => isLetters(word) || isLetters(word.replace(article, ''));
  // Without a header, it takes two rows to make a table.
  return commonest(body, (row) => (hasSeveralWords(row) ? withSeveral >= 2 : isWord(row)));
}

/** Titles have capitals and come before their words. So such a line counts half, and the later wins a tie. */
function commonest(rows: readonly Row[], isCounted: (row: Row) => boolean): Row | undefined {
  const counts = new Map<string, number>();
  let leader: Row | undefined;
  let most = 0;
  for (const row of rows) {
    if (!isCounted(row)) continue;
    const kind = row.isMarked ? `marked ${row.layout}` : row.layout;
    const count = (counts.get(kind) ?? 0) + (isCapitalised(row.word) ? 0.5 : 1);
    counts.set(kind, count);
    if (count >= most) {
      leader = row;
      most = count;
    }
  }
  return leader;
}

export function areAlike(one: Row, other: Row): boolean {
  return one.layout === other.layout && one.isMarked === other.isMarked;
}

/** A list may be bulleted only in part. Titles come in ones and twos, so three words alike are such a part. */
export function isInOtherPart(rows: readonly Row[], at: number, usual: Row | undefined): boolean {
  const row = rows[at] as Row;
  if (row.isMarked === usual?.isMarked) return false;
  const isLikeIt = (other: Row | undefined): boolean =>
    other !== undefined && isLetters(other.word) && areAlike(row, other);
  const startsThree = (first: number): boolean => [0, 1, 2].every((next) => isLikeIt(rows[first + next]));
  return [at - 2, at - 1, at].some(startsThree);
}
