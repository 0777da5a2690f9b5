// From rows to items, by rules 3 to 7. Each has a file in ./rules, and docs/words.md states them in this order.
import type { Reading } from './2-shape.ts';
import { hasSeveralWords, type Row } from './3-rows.ts';
import { HEADING, type Item, isLetters, startsWithCapital, type Wanted } from './item.ts';
import { areOthersNotes, type Columns, chooseColumn } from './rules/column.ts';
import { findHeader } from './rules/header.ts';
import { headwordsIn } from './rules/headword.ts';
import { isInOtherPart, usualRow } from './rules/layout.ts';
import { countTitlesAtTop, isTotal, isUnlikeTheList, numberedTitle } from './rules/titles.ts';

const UNLIKE = 'laid out unlike the other words';

/** The rows below any header, and what the rules have found out about them. */
interface Body {
  rows: readonly Row[];
  /** A row with the list's layout. */
  usual: Row | undefined;
  /** How many rows at the top are titles. */
  titles: number;
}

export function readTable(all: readonly Row[], wanted: Wanted): Reading {
  const headerAt = findHeader(all, wanted.language) ?? -1;
  const header = all[headerAt];
  const top = all.slice(0, headerAt + 1).map(({ line, word }) => ({ line, word, skipped: HEADING }));

  const rows = all.slice(headerAt + 1);
  const usual = usualRow(rows, header !== undefined, wanted.language);
  const titles = usual && !header ? countTitlesAtTop(rows, usual) : 0;
  const body = { rows, usual, titles };
  if (!usual || !hasSeveralWords(usual))
    return { shape: shapeOf(usual), items: [...top, ...listItems(body)] };

  const columns = chooseColumn(rows.filter(hasSeveralWords), header, wanted);
  const items = tableItems({ ...body, usual }, columns, header, wanted.language);
  return { shape: 'columns of words', items: [...top, ...items], columns };
}

function shapeOf(usual: Row | undefined): string {
  if (usual?.isMarked) return 'a numbered or bulleted list';
  return usual?.layout === 'word' ? 'one word on each line' : 'a word and numbers on each line';
}

/** For a file with one column of words. */
function listItems({ rows, usual, titles }: Body): Item[] {
  const title = numberedTitle(rows.slice(titles), usual);
  const whySkipped = (row: Row, at: number): string | undefined => {
    if (isInOtherPart(rows, at, usual)) return undefined;
    if (at < titles || row.layout === 'comment' || row.word === title) return HEADING;
    if (at === rows.length - 1 && isTotal(row)) return HEADING;
    if (hasSeveralWords(row)) return 'with several words or columns';
    if (usual && isUnlikeTheList(row, usual) && isLetters(row.word)) return UNLIKE;
  };
  return rows.map((row, at) => ({ line: row.line, word: row.word, skipped: whySkipped(row, at) }));
}

/** For a file with several. */
function tableItems(
  { rows, usual, titles }: Body & { usual: Row },
  columns: Columns,
  header: Row | undefined,
  language: string,
): Item[] {
  const headwordOf = headwordsIn(language);
  const hasOnlyNotes = areOthersNotes(columns, header);

  return rows.map((row, at) => {
    const { line } = row;
    const cell = row.cells[columns.played - 1] ?? '';
    const lacksOnlyNote = hasOnlyNotes && row.layout === 'word' && row.cells.length > 1;
    const isEntry = lacksOnlyNote || isInOtherPart(rows, at, usual);
    if (!isEntry) {
      if (at < titles || row.layout === 'comment') return { line, word: cell, skipped: HEADING };
      if (isUnlikeTheList(row, usual))
        return { line, word: cell, skipped: isLetters(row.word) ? UNLIKE : undefined };
      // It may be a title such as `ANIMALS (page 12)`, which must not be shortened to a word.
      if (!hasSeveralWords(row) && startsWithCapital(cell)) return { line, word: cell };
    }
    const word = headwordOf(cell);
    return word === cell ? { line, word } : { line, word, cell };
  });
}
