// From rows to items, by rules 3 to 7. Each has a file in ./rules, and docs/words.md states them in this order.
import type { Reading } from './2-shape.ts';
import { hasCapitals, hasSeveralWords, type Row } from './3-rows.ts';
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

type RowReader = (row: Row, at: number) => Item;

export function readTable(all: readonly Row[], wanted: Wanted): Reading {
  const headerAt = findHeader(all, wanted.language) ?? -1;
  const header = all[headerAt];
  const top = all.slice(0, headerAt + 1);
  const rows = all.slice(headerAt + 1);
  const usual = usualRow(rows, header !== undefined, wanted.language);
  const titles = usual && !header ? countTitlesAtTop(rows, usual) : 0;
  if (!usual || !hasSeveralWords(usual)) {
    return { shape: shapeOf(usual), items: itemsOf(top, rows, listReader({ rows, usual, titles })) };
  }
  const columns = chooseColumn(rows.filter(hasSeveralWords), header, wanted);
  const reader = tableReader({ rows, usual, titles }, columns, header, wanted.language);
  return { shape: 'columns of words', items: itemsOf(top, rows, reader), columns };
}

/** One at a time, so that a million of them are never held beside their rows. */
function* itemsOf(top: readonly Row[], rows: readonly Row[], read: RowReader): Generator<Item> {
  for (const { line, word } of top) yield { line, word, skipped: HEADING };
  for (const [at, row] of rows.entries()) yield read(row, at);
}

function shapeOf(usual: Row | undefined): string {
  if (usual?.isMarked) return 'a numbered or bulleted list';
  return usual?.layout === 'word' ? 'one word on each line' : 'a word and numbers on each line';
}

/** For a file with one column of words. */
function listReader({ rows, usual, titles }: Body): RowReader {
  const title = numberedTitle(rows.slice(titles), usual);
  const whySkipped = (row: Row, at: number): string | undefined => {
    if (isInOtherPart(rows, at, usual)) return undefined;
    if (at < titles || row.layout === 'comment' || row.word === title) return HEADING;
    if (at === rows.length - 1 && isTotal(row)) return HEADING;
    if (hasSeveralWords(row)) return 'with several words or columns';
    if (usual && isUnlikeTheList(row, usual) && isLetters(row.word)) return UNLIKE;
  };
  return (row, at) => ({ line: row.line, word: row.word, skipped: whySkipped(row, at) });
}

/** For a file with several. */
function tableReader(
  { rows, usual, titles }: Body & { usual: Row },
  columns: Columns,
  header: Row | undefined,
  language: string,
): RowReader {
  const headwordOf = headwordsIn(language);
  const hasOnlyNotes = areOthersNotes(columns, header);
  const lacksOnlyNote = ({ layout, cells }: Row): boolean =>
    hasOnlyNotes && layout === 'word' && cells.length > 1;

  // Such as `ANIMALS (page 12)` by itself, or `The Weather - Key Words` above rows in lower case.
  const mayBeTitle = (row: Row, at: number): boolean => {
    if (!hasSeveralWords(row)) return startsWithCapital(row.word);
    return !header && at === titles && hasCapitals(row) && !rows.every(hasCapitals);
  };

  return (row, at) => {
    const cell = row.cells[columns.played - 1] ?? '';
    const whole = { line: row.line, word: cell };
    if (!lacksOnlyNote(row) && !isInOtherPart(rows, at, usual)) {
      if (at < titles || row.layout === 'comment') return { ...whole, skipped: HEADING };
      if (isUnlikeTheList(row, usual)) return isLetters(row.word) ? { ...whole, skipped: UNLIKE } : whole;
    }
    // A title must not be shortened to a word.
    const word = mayBeTitle(row, at) ? cell : headwordOf(cell);
    return word === cell ? whole : { ...whole, word, cell };
  };
}
