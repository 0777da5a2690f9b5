// Tells titles from words. A title is a row that stands out from the list, by its layout or by its capital.
import { nounsIn } from './headword.ts';
import { isNoteLabel } from './labels.ts';
import { areAlike } from './layout.ts';
import {
  cellIn,
  countOf,
  hasCapitals,
  hasSeveralWords,
  isCapitalised,
  isLetters,
  isWordThenNumber,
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

function unlikeTheList(list: LaidOut, columns: Columns | undefined, language: string): Set<Row> {
  const { body, usual, header, shorten } = list;
  const start = header ? 0 : startOf(list);
  const isWord = ({ word }: Row): boolean => isLetters(shorten(word));
  const nounOf = nounsIn(language);
  // A word often has no count, example or note. So beside those alone, `Peru,` is a word.
  const mayStandAlone =
    !list.isTable || columns?.others.every((column) => isNoteLabel(cellIn(header, column)));

  const isTitle = (row: Row, at: number): boolean => {
    if (row.isMarked !== usual.isMarked && isOneOfThree(body, at, isWord)) return false;
    if (at < start) return true;
    // What is no word is skipped later, for a reason of its own.
    if (areAlike(row, usual) || !isWord(row)) return false;
    if (row.isMarked !== usual.isMarked || row.layout === 'word, then number') return true;
    if (hasSeveralWords(row)) return false;
    if (mayStandAlone && row.cells.length > 1 && isLetters(nounOf(row.word))) return false;
    return hasTellingCapital(row.word, usual.word);
  };
  return new Set(body.filter(isTitle));
}

/** With no header, the list starts at the first row that has its layout. */
function startOf({ body, usual, isTable }: LaidOut): number {
  // Above plain words, a title shows only if it is underlined.
  if (usual.layout === 'word' && !usual.isMarked) return isFirstUnderlined(body) ? 1 : 0;
  const start = body.findIndex((row) => areAlike(row, usual));
  if (usual.isMarked || isTable) return start;
  // Words side by side above a column of numbers are its labels, so the list starts right below them.
  const labels = body.slice(0, start).findLastIndex(hasSeveralWords);
  return labels === -1 ? start : labels + 1;
}

function isFirstUnderlined([first, second]: readonly Row[]): boolean {
  const startsLikeTitle = /^\s*[\p{Lu}|]/u.test(first?.line.text ?? '');
  return startsLikeTitle && /^[\s|:]*(?:---|===)/.test(second?.line.text ?? '');
}

/** A list may be bulleted only in part. Titles come in ones and twos, so three words alike are such a part. */
function isOneOfThree(rows: readonly Row[], at: number, isWord: (row: Row) => boolean): boolean {
  const isLikeIt = (other: Row | undefined): boolean =>
    other !== undefined && areAlike(rows[at] as Row, other) && isWord(other);
  const startsThree = (first: number): boolean => [0, 1, 2].every((next) => isLikeIt(rows[first + next]));
  return [at - 2, at - 1, at].some(startsThree);
}

/** In a list that is all in capitals, that of one more word tells nothing. */
function hasTellingCapital(word: string, usualWord: string): boolean {
  return startsWithCapital(word) && !/^[\p{Lu}\p{M}]+$/u.test(word + usualWord.replace(/\P{L}/gu, ''));
}

/** `Unit 3 - Animals` and, at the top, `The Weather - Key Words` have two cells, just as `dog - perro` has. */
function amongPairs(rows: readonly Row[]): Row[] {
  const isLikeUnit3 = ({ word, cells }: Row): boolean =>
    startsWithCapital(word) && countOf(cells, Boolean) === 2 && cells.some(isWordThenNumber);
  const isInTitleCase = ({ cells }: Row): boolean => cells.every((cell) => /^\p{Lu}\S* \p{Lu}/u.test(cell));
  const numbered = rows.filter(isLikeUnit3);
  const atTop = rows.every(hasCapitals) ? [] : rows.slice(0, 1).filter(isInTitleCase);
  return numbered.length < rows.length / 2 ? [...atTop, ...numbered] : atTop;
}

/** `Week 3` at the top and `Total,1215` at the foot are laid out just like a word and its count. */
function amongCounts(rows: readonly Row[], usual: Row): Row[] {
  const week = usual.layout === 'word, then number' ? loneCapitalised(rows) : undefined;
  const isTotal = (row: Row): boolean => row.word === 'Total' && row.layout !== 'word' && row === rows.at(-1);
  return rows.filter((row) => row.word === week || isTotal(row));
}

/** Where a third of the words have articles, `Animales` alone on its line above `el perro` is a title. */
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
 * If the few words that could be played may all be titles, the first of the lines below them.
 * Such as `Spelling` above `apple house water`, or `Wetter` and `Obst`, each above pairs like `Rain-Regen`.
 */
export function lineUnderTitles(found: readonly Item[], skipped: readonly Item[]): Item | undefined {
  if (skipped.length < found.length) return undefined;
  const areBulleted = skipped.some(({ line }) => hasMark(line.text));
  const isAlone = ({ line: { text }, word }: Item): boolean =>
    (areBulleted ? text : withoutMark(text)).replace(/[\s",;]/g, '') === word;
  const areAlone = found.every(isAlone);
  // Beside a translation, or a bullet like the others, a word stands out only above lines in lower case.
  const isUnder = (item: Item): boolean =>
    /^\p{Ll}/u.test(item.word) || (areAlone && item.skipped !== TITLE && /^\p{L}/u.test(item.word));
  const numberOf = (item: Item | undefined): number => Number(item?.line.number);
  const lines = skipped.filter((item) => numberOf(item) > numberOf(found[0]) && isUnder(item));
  if (lines.length < 2 * found.length - 1) return undefined;
  if (found.every(({ word, cell }) => startsWithCapital(cell ?? word))) return lines[0];

  // In a file with no capitals, a title shows only by the two lines or more that follow it.
  const all = [...found, ...lines].sort((one, other) => numberOf(one) - numberOf(other));
  const headsLines = (at: number): boolean => all.slice(at + 1, at + 3).every((item) => item.skipped);
  const areTitles = all.every(
    (item, at) => !startsWithCapital(item.word) && (item.skipped || headsLines(at)),
  );
  return areAlone && areTitles ? lines[0] : undefined;
}
