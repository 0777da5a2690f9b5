// The column played is the one asked for, or else the one that the header names. Otherwise it is the first of two,
// unless that is the lesser one.
import { quoted } from '../../worker/contract/text.ts';
import { adviceOnColumn, cite, languagesInName, renaming } from './advice.ts';
import { MAX_COLUMNS } from './cells.ts';
import { checkOneWordInRow, columnsNaming, headedColumn, mayBeTitle } from './headed.ts';
import { languageSpelledBy, namesLanguage, namesOtherLanguage } from './labels.ts';
import { nameOf, scriptOf, usualScriptOf } from './language.ts';
import { lesserColumn } from './lesser.ts';
import { cellIn, countOf, hasSeveralWords, isLetters } from './looks.ts';
import type { Columns, List, Row, Source } from './types.ts';

/** Nothing if there is no choice to make. It throws the reason, if the choice is not clear. */
export function chooseColumn(list: List, source: Source): Columns | undefined {
  const rows = list.body.filter(list.isTable ? hasSeveralWords : ({ cells }) => cells.length > 1);
  const filled = columnsWithWords(rows, list.header, source);
  const lesser = lesserColumn(list, filled, source.language);
  const playing = (played: number): Columns => {
    const others = filled.filter((column) => column !== played);
    const secondBest = others.find((column) => couldBePlayed(column, list, source));
    return { played, others, secondBest, lesser };
  };

  if (source.column && filled.includes(source.column)) return playing(source.column);
  if (source.column && list.isTable) {
    const advice = `Please choose one that does, such as --column ${filled[0] ?? 1}`;
    throw new Error(`its column ${source.column} does not hold words. ${advice}`);
  }

  const { header, isTable, hasGroups } = list;
  if (header) checkOneWordInRow(header, list.body, source.language);

  const [first = 1, second = 0] = filled;
  const isFirstLesser = lesser?.column === first;
  // `Topic: Words` heads two columns only if the first of them holds topics, which repeat.
  const isTitle = header && mayBeTitle(header) && filled.length === 2 && !isFirstLesser;
  const mayChoose = header && !isTitle && rows.length > 0;
  const headed = mayChoose ? headedColumn(header, rows, filled, source) : undefined;
  const chosenBy = headed ? cellIn(header, headed) : undefined;
  if (headed && !rows.some((row) => cellIn(row, headed))) {
    const advice = `Please put the ${nameOf(source.language)} words there`;
    throw new Error(`its column ${quoted(cellIn(header, headed))} is empty. ${advice}`);
  }
  if (!headed && !isTable && !hasGroups) return undefined;
  if (!headed && filled.length > 2) throw new Error(whyTooWide(filled, rows, header, source));

  const byCells = (): number => (isFirstLesser && couldBePlayed(second, list, source) ? second : first);
  const columns = { ...playing(headed ?? byCells()), chosenBy };
  checkLanguage(columns, rows, header, source);
  return columns;
}

/** Those in which at least half of the rows have words. */
function columnsWithWords(rows: readonly Row[], header: Row | undefined, { column = 0 }: Source): number[] {
  // Words beyond the header's last cell are the rest of a sentence that has a comma in it.
  const width = Math.max(header?.cells.length ?? MAX_COLUMNS, column);
  const counts: number[] = Array(MAX_COLUMNS).fill(0);
  for (const { cells } of rows) {
    for (const [at, cell] of cells.entries()) if (cell) counts[at] = (counts[at] ?? 0) + 1;
  }
  return counts.slice(0, width).flatMap((count, at) => (count > 0 && count >= rows.length / 2 ? at + 1 : []));
}

/** Unless the header names the language, a firm sign of another one refuses the column: many cells like `to run`. */
function checkLanguage(
  columns: Columns,
  rows: readonly Row[],
  header: Row | undefined,
  source: Source,
): void {
  const { language, isLanguageNamed } = source;
  if (!isLanguageNamed || namesLanguage(columns.chosenBy ?? '', language)) return;
  const script = usualScriptOf(language);
  const isForeign = (cell: string): boolean =>
    (language !== 'en' && /^(?:to|the) /i.test(cell)) || (scriptOf(cell.toLowerCase()) ?? script) !== script;
  const foreignIn = (column: number): Row[] => rows.filter((row) => isForeign(cellIn(row, column)));

  const { played, others } = columns;
  const foreign = foreignIn(played);
  const areMany = others.some((other) => foreign.length - foreignIn(other).length > rows.length / 5);
  const sign = namesOtherLanguage(cellIn(header, played), language) ? header : areMany && foreign[0];
  if (!sign) return;
  const name = nameOf(language);
  const otherwise = `Please head the ${name} words "${name}", or correct the language's code in the file's name`;
  const advice = adviceOnColumn(columns, source) ?? otherwise;
  throw new Error(`its column ${played} does not seem to be ${name}: see ${cite(sign)}. ${advice}`);
}

function couldBePlayed(column: number, { header, body, shorten }: List, source: Source): boolean {
  if (source.isLanguageNamed && namesOtherLanguage(cellIn(header, column), source.language)) return false;
  return countOf(body, (row) => isLetters(shorten(cellIn(row, column)))) > body.length / 4;
}

function whyTooWide(filled: number[], rows: readonly Row[], header: Row | undefined, source: Source): string {
  // A column by itself is a plain list, which has no header and is not shortened.
  const canStandAlone = !header && rows.every(({ cells }) => cells.filter(Boolean).every(isLetters));
  const withoutFlag = canStandAlone
    ? 'keep only the column to play'
    : 'keep only two, with the column to play first';
  const cause = `it has words in ${filled.length} columns, as in ${cite(rows[0] as Row)}`;
  const oneColumn = source.isBuilt ? withoutFlag : 'choose one column with --column';
  const advice = `Please ${oneColumn}. Or, to play them all, put one word on each line`;
  return [cause, advice, header && adviceOnName(header, filled, source)].filter(Boolean).join('. ');
}

/** A sentence, if a code in the file's name would be enough to choose a column. */
function adviceOnName(header: Row, filled: number[], { path, isLanguageNamed }: Source): string | undefined {
  if (isLanguageNamed) return undefined;
  const choices = filled.flatMap((column) => {
    const label = cellIn(header, column);
    const code = languageSpelledBy(label);
    return code && columnsNaming(code, header, filled).length === 1 ? { label, code } : [];
  });
  const best = choices.find(({ code }) => languagesInName(path).includes(code)) ?? choices[0];
  return best && `To play its column ${quoted(best.label)}, it is enough to ${renaming(path, best.code)}`;
}
