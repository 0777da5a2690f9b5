// Rule 6. The column played is the one asked for, or the one headed by the list's language, or the first of two.
import { listed } from '../../../worker/contract/text.ts';
import type { Row } from '../3-rows.ts';
import { cite, type Wanted } from '../item.ts';
import { isNoteLabel, namesLanguage } from '../labels.ts';
import { MAX_COLUMNS } from './cells.ts';

/** The columns that hold words, counted from 1. */
export interface Columns {
  played: number;
  others: number[];
  /** The label that chose the played column, if one did. */
  chosenBy?: string;
}

/** Takes the rows that have several words. It throws the reason, if the choice is not clear. */
export function chooseColumn(rows: readonly Row[], header: Row | undefined, wanted: Wanted): Columns {
  // Words beyond the header's last cell are the rest of a sentence that has a comma in it.
  const width = Math.max(header?.cells.length ?? MAX_COLUMNS, wanted.column ?? 0);
  const columns = columnsWithWords(rows).filter((column) => column <= width);
  const playing = (played: number): Columns => ({ played, others: columns.filter((one) => one !== played) });
  const labelOf = (column: number): string => header?.cells[column - 1] ?? '';

  if (wanted.column) {
    if (columns.includes(wanted.column)) return playing(wanted.column);
  } else {
    const [named, namedToo] = columns.filter((column) => namesLanguage(labelOf(column), wanted.language));
    if (wanted.isLanguageNamed && named && !namedToo) return { ...playing(named), chosenBy: labelOf(named) };
    if (columns.length <= 2) return playing(columns[0] ?? 1);
  }
  const cause = `it has words in columns ${listed(columns.map(String))}, as in ${cite(rows[0] as Row)}`;
  const advice = wanted.isBuilt ? 'keep only the column to play' : 'choose one of those with --column';
  throw new Error(`${cause}. Please ${advice}`);
}

/** Those in which at least half of the rows have words. */
function columnsWithWords(rows: readonly Row[]): number[] {
  const counts: number[] = Array(MAX_COLUMNS).fill(0);
  for (const { cells } of rows) {
    for (const [at, cell] of cells.entries()) if (cell) counts[at] = (counts[at] ?? 0) + 1;
  }
  return counts.flatMap((count, at) => (count >= rows.length / 2 ? at + 1 : []));
}

/** A word often has no sentence, example or note. So beside those alone, `Peru,` is a word and not a title. */
export function areOthersNotes({ others }: Columns, header: Row | undefined): boolean {
  return others.every((column) => isNoteLabel(header?.cells[column - 1] ?? ''));
}
