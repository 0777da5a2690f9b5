// The list is laid out as most of its rows are: `apple`, `• apple`, `apple 12`, or a table such as `dog,perro`.
import { groupStartsIn } from './groups.ts';
import { headwordsIn, nounsIn } from './headword.ts';
import { countOf, hasSeveralWords, isCapitalised, isLetters, isWithPlural } from './looks.ts';
import type { List, Row, Sheet } from './types.ts';

export function listOf(sheet: Sheet, language: string): List {
  const withSeveral = countOf(sheet.body, hasSeveralWords);
  const groups = groupStartsIn(sheet.body);
  // With no header, one group may be only a caption such as `Date:,Monday` above the list.
  const hasGroups = groups.length >= (sheet.header ? 1 : 2);
  // A header shows that it is a table, even if its column of notes is mostly empty.
  // So do two groups that start with a row such as `Animals,perro`.
  const isSurelyTable = sheet.header ? withSeveral > 0 : countOf(groups, hasSeveralWords) >= 2;
  const nounOf = nounsIn(language);
  const hasVote = (row: Row): boolean => {
    if (isSurelyTable) return hasSeveralWords(row);
    // Otherwise it takes two rows to make a table.
    return hasSeveralWords(row) ? withSeveral >= 2 : isLetters(nounOf(row.word));
  };
  const usual = commonest(sheet.body.filter(hasVote));
  const isTable = usual !== undefined && hasSeveralWords(usual);
  const hasWordsBeside = isTable && countOf(sheet.body, isWithPlural) < withSeveral / 2;
  const shorten = isTable ? headwordsIn(language) : nounOf;
  return { ...sheet, usual, isTable, hasGroups, hasWordsBeside, shorten };
}

export function areAlike(one: Row, other: Row): boolean {
  return one.layout === other.layout && one.isMarked === other.isMarked;
}

/**
 * Titles have capitals and come first. So a capitalised row counts half, and the later wins a tie:
 * `Spelling` loses to `1. apple`.
 */
function commonest(rows: readonly Row[]): Row | undefined {
  const counts = new Map<string, number>();
  let leader: Row | undefined;
  let most = 0;
  for (const row of rows) {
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
