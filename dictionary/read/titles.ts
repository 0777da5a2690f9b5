// Tells titles from words. A title is a row that stands out from the list, by its layout or by its capital.
// One word above plain words does not stand out, so it is played.
import { startsGroup } from './groups.ts';
import { nounsIn } from './headword.ts';
import { isNoteLabel, meansWord } from './labels.ts';
import { areAlike } from './layout.ts';
import {
  cellIn,
  countOf,
  hasCapitals,
  hasSeveralWords,
  isCapitalised,
  isLetters,
  isWordThenNumber,
  lastColumnOf,
  startsWithCapital,
} from './looks.ts';
import { hasMark, withoutMark } from './marks.ts';
import type { Columns, Item, List, Row } from './types.ts';

export const TITLE = 'taken for a title, header, total or comment';

type LaidOut = List & { usual: Row };

/** All the rows that are no part of the list. */
export function titlesIn(list: List, columns: Columns | undefined, language: string): Set<Row> {
  const { headings, body, usual } = list;
  const certain = [...headings, ...body.filter(({ layout }) => layout === 'comment')];
  if (!usual) return new Set(certain);

  const laidOut = { ...list, usual };
  const unlike = unlikeTheList(laidOut, columns, language);
  const rest = body.filter((row) => row.layout !== 'comment' && !unlike.has(row));
  const byCapital = list.isTable
    ? amongPairs(rest)
    : [...amongCounts(rest, usual), ...amongNouns(rest, language)];
  return new Set([...certain, ...unlike, ...byCapital]);
}

/** The titles that stand out by their layout, as `Spelling` does above `1. apple`. */
function unlikeTheList(list: LaidOut, columns: Columns | undefined, language: string): Set<Row> {
  const { body, usual, header, shorten } = list;
  const start = header ? 0 : startOf(list, language);
  const isWord = ({ word }: Row): boolean => isLetters(shorten(word));
  const nounOf = nounsIn(language);
  // A word may well lack a count or a note, but seldom its translation. So `Peru,` is a word under `word,note`.
  const mayStandAlone =
    !list.isTable || columns?.others.every((column) => mayBeEmpty(column, columns, header));

  const isTitle = (row: Row, at: number): boolean => {
    if (row.isMarked !== usual.isMarked && isOneOfThree(body, at, isWord)) return false;
    if (at < start) return true;
    // A line such as `ice cream` is no title. It is skipped later, for its space.
    if (areAlike(row, usual) || !isWord(row)) return false;
    // `Places` among bulleted words, or `Week 3` among plain ones.
    if (row.isMarked !== usual.isMarked || row.layout === 'word, then number') return true;
    if (hasSeveralWords(row)) return false;
    if (mayStandAlone && row.cells.length > 1 && isLetters(nounOf(row.word))) return false;
    // In a table, `Birds` alone is a title, and `hen` alone is a word that lacks its translation.
    return hasTellingCapital(row.word, usual.word);
  };
  return new Set(body.filter(isTitle));
}

/** A word may lack its note. It may also lack the category before it, which is often written once for several rows. */
function mayBeEmpty(column: number, columns: Columns, header: Row | undefined): boolean {
  const { played, chosenBy = '', lesser } = columns;
  const isCategory = column < played && (meansWord(chosenBy) || column === lesser?.column);
  return isCategory || isNoteLabel(cellIn(header, column));
}

/** With no header, the list starts at the first row that is laid out like most. All above that row is titles. */
function startOf({ body, usual, isTable, hasWordsBeside }: LaidOut, language: string): number {
  // Above plain words, a title shows only if it is underlined.
  if (usual.layout === 'word' && !usual.isMarked) return isFirstUnderlined(body) ? 1 : 0;
  // `die Milch` above `der Tisch, -e` lacks only a plural, so it starts the list.
  const nounOf = nounsIn(language);
  const isNoun = ({ word }: Row): boolean => !startsWithCapital(word) && nounOf(word) !== word;
  const start = body.findIndex((row) => areAlike(row, usual) || (!hasWordsBeside && isNoun(row)));
  if (usual.isMarked || isTable) return start;
  // `name,score` above `apple,12` labels the columns, so even `house,` between those two is a word.
  const labels = body.slice(0, start).findLastIndex(hasSeveralWords);
  return labels === -1 ? start : labels + 1;
}

function isFirstUnderlined([first, second]: readonly Row[]): boolean {
  const startsLikeTitle = /^\s*[\p{Lu}|]/u.test(first?.line.text ?? '');
  return startsLikeTitle && /^[\s|:]*(?:---|===)/.test(second?.line.text ?? '');
}

/** Titles come in ones and twos. So three in a row, such as `*cat`, `*dog` and `*hen` among plain words, are words. */
function isOneOfThree(rows: readonly Row[], at: number, isWord: (row: Row) => boolean): boolean {
  const isLikeIt = (other: Row | undefined): boolean =>
    other !== undefined && areAlike(rows[at] as Row, other) && isWord(other);
  const startsThree = (first: number): boolean => [0, 1, 2].every((next) => isLikeIt(rows[first + next]));
  return [at - 2, at - 1, at].some(startsThree);
}

/** A capital marks a title, except in a list that is all capitals: `HEN` below `DOG,PERRO` is a word. */
function hasTellingCapital(word: string, usualWord: string): boolean {
  return startsWithCapital(word) && !/^[\p{Lu}\p{M}]+$/u.test(word + usualWord.replace(/\P{L}/gu, ''));
}

/**
 * Titles that have two cells, just as `dog - perro` has. `Unit 3 - Animals` is known by its number, unless most
 * rows have one. `The Weather - Key Words`, at the top, is known by its capitals.
 */
function amongPairs(rows: readonly Row[]): Row[] {
  const isLikeUnit3 = ({ word, cells }: Row): boolean =>
    startsWithCapital(word) && countOf(cells, Boolean) === 2 && cells.some(isWordThenNumber);
  const isInTitleCase = ({ cells }: Row): boolean => cells.every((cell) => /^\p{Lu}\S* \p{Lu}/u.test(cell));
  const numbered = rows.filter((row, at) => isLikeUnit3(row) && !holdsFirstOfGroup(row, rows[at + 1]));
  const atTop = rows.every(hasCapitals) ? [] : rows.slice(0, 1).filter(isInTitleCase);
  return numbered.length < rows.length / 2 ? [...atTop, ...numbered] : atTop;
}

/** Above `,house`, the row `Week 1,apple` holds a word. The capital of `Unit 3,Animals` stands out. */
function holdsFirstOfGroup(row: Row, next: Row | undefined): boolean {
  const last = cellIn(row, lastColumnOf(row));
  return startsGroup(row, next) && startsWithCapital(last) === startsWithCapital(next?.word ?? '');
}

/** Titles that look like a word and its count: `Week 3` above lower-case words, and `Total,1215` at the foot. */
function amongCounts(rows: readonly Row[], usual: Row): Row[] {
  const week = usual.layout === 'word, then number' ? loneCapitalised(rows) : undefined;
  const isTotal = (row: Row): boolean => row.word === 'Total' && row.layout !== 'word' && row === rows.at(-1);
  return rows.filter((row) => row.word === week || isTotal(row));
}

/**
 * A capitalised word just above one with an article is a title, as `Animales` is above `el perro`. That holds
 * only where articles are the habit: a third of the words must have one, and they must outnumber such titles.
 */
function amongNouns(rows: readonly Row[], language: string): Row[] {
  const nounOf = nounsIn(language);
  const hasArticle = (row: Row | undefined): boolean =>
    row !== undefined && !hasSeveralWords(row) && nounOf(row.word) !== row.word;
  const nouns = countOf(rows, hasArticle);
  if (nouns === 0) return [];

  const words = rows.filter((row) => !hasSeveralWords(row) && isLetters(nounOf(row.word)));
  const standsAlone = ({ line, word }: Row): boolean =>
    line.text.trim() === nounOf(word) && isCapitalised(word);
  const titles = words.filter((row, at) => standsAlone(row) && hasArticle(words[at + 1]));
  return nouns >= words.length / 3 && titles.length < nouns ? titles : [];
}

/** The first word, if it is capitalised and the others, two or more, are not. */
export function loneCapitalised(items: readonly Pick<Item, 'word'>[]): string | undefined {
  const first = items[0]?.word ?? '';
  if (!isCapitalised(first)) return undefined;
  const others = items.filter(({ word }) => word !== first && isLetters(word));
  return others.length >= 2 && !others.some(({ word }) => isCapitalised(word)) ? first : undefined;
}

/**
 * Finds a file in which only the titles could be played, such as `Spelling` above `apple house water`.
 * Gives the first unplayable line below those titles, for the refusal to quote. In any other file, gives nothing.
 */
export function lineUnderTitles(found: readonly Item[], skipped: readonly Item[]): Item | undefined {
  if (skipped.length < found.length) return undefined;
  const areBulleted = skipped.some(({ line }) => hasMark(line.text));
  const isAlone = ({ line: { text }, word }: Item): boolean =>
    (areBulleted ? text : withoutMark(text)).replace(/[\s",;]/g, '') === word;
  const areAlone = found.every(isAlone);
  // `1. Apple` above `2. Ice Cream` is a word among phrases. It would be a title only above lines in lower case.
  const isUnder = (item: Item): boolean =>
    /^\p{Ll}/u.test(item.word) || (areAlone && item.skipped !== TITLE && /^\p{L}/u.test(item.word));
  const numberOf = (item: Item | undefined): number => Number(item?.line.number);
  const lines = skipped.filter((item) => numberOf(item) > numberOf(found[0]) && isUnder(item));
  if (lines.length < 2 * found.length - 1) return undefined;
  if (found.every(({ word, cell }) => startsWithCapital(cell ?? word))) return lines[0];

  // In a file with no capitals, each title needs two unplayable lines below it: `wetter` above pairs like `rain-regen`.
  const all = [...found, ...lines].sort((one, other) => numberOf(one) - numberOf(other));
  const headsLines = (at: number): boolean => all.slice(at + 1, at + 3).every((item) => item.skipped);
  const areTitles = all.every(
    (item, at) => !startsWithCapital(item.word) && (item.skipped || headsLines(at)),
  );
  return areAlone && areTitles ? lines[0] : undefined;
}
