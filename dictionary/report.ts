// What the operator is told about a word file: one line, and one more for each guess that the reader made.
import { parse } from 'node:path';
import { counted, quoted } from '../worker/contract/text.ts';
import { adviceOnArticles, adviceOnCode, adviceOnColumn, adviceOnTitle, cite } from './read/advice.ts';
import type { WordFile } from './read/index.ts';
import { nameOf } from './read/language.ts';
import { isBeyondAscii, startsWithCapital } from './read/looks.ts';
import { loneCapitalised } from './read/titles.ts';
import type { Columns, Item, Source } from './read/types.ts';

const MOST_QUOTED = 3;
/** More of these are quoted, since the operator has to judge each one. */
const MOST_TITLES_QUOTED = 10;

export function reportOn(file: WordFile): string[] {
  return [summaryOf(file), ...guessesIn(file), ...doubtsAbout(file)];
}

function summaryOf({ source, name, alphabet, words, found }: WordFile): string {
  const read = `Read ${parse(source.path).base} in ${nameOf(alphabet.language)}, as the list "${name}".`;
  const duplicates = found.length - words.length;
  const dropped = duplicates > 0 ? ` Dropped ${counted(duplicates, 'duplicate')}.` : '';
  return `${read} Kept ${counted(words.length, 'word')}.${dropped}`;
}

function* guessesIn({ source, columns, found, repeats, skipped }: WordFile): Generator<string> {
  if (columns?.others[0]) {
    const advice = adviceOnColumn(columns, source);
    const playing = `Playing column ${columns.played}${reasonFor(columns, source)}: ${some(found, ({ word }) => quoted(word))}`;
    yield advice ? `${playing} ${advice}.` : playing;
  }

  const twins = [...repeats].flatMap(([kept, later]) =>
    [...new Set(later)].filter((word) => word !== kept).map((word) => `"${word}" for "${kept}"`),
  );
  if (twins[0]) yield `Words that differ only in accents are one word, so it dropped ${some(twins, String)}`;

  const shortened = found.filter(({ cell }) => cell !== undefined);
  if (shortened[0]) {
    yield `Shortened ${counted(shortened.length, 'entry', 'entries')} to one word: ${some(shortened, change)}`;
  }

  const isOneLine = found[0]?.line.number === found[1]?.line.number;
  for (const reason of new Set(skipped.map((item) => item.skipped))) {
    const items = skipped.filter((item) => item.skipped === reason);
    yield `Skipped ${counted(items.length, isOneLine ? 'item' : 'line')} ${reason}: ${some(items, cite)}`;
  }
}

function reasonFor({ played, chosenBy, lesser }: Columns, { column: asked }: Source): string {
  if (played === asked) return '';
  if (chosenBy) return `, since its header is ${quoted(chosenBy)}`;
  return lesser && lesser.column < played ? `, since column ${lesser.column} ${lesser.sign}` : '';
}

function* doubtsAbout(file: WordFile): Generator<string> {
  const { source, codePage, alphabet, words, found, skipped, foreign } = file;
  const titles = possibleTitlesIn(file);
  if (titles[1]) {
    const lines = some(titles, cite, MOST_TITLES_QUOTED);
    yield `${counted(titles.length, 'line')} that could be titles are played as words: ${lines} Put # before any that is a title.`;
  } else if (titles[0]) {
    yield `${cite(titles[0])} is played as a word. If it is a title, put # before it.`;
  }

  const onTitle = adviceOnTitle(file);
  if (onTitle) yield `${onTitle}.`;

  // Even with no accent to show: a wrong code page can turn one into a space or a quote, which is then dropped.
  if (codePage) {
    const accented = [...found, ...skipped].filter(({ word }) => isBeyondAscii(word));
    const ending = accented[0] ? `, which gives ${some(accented, ({ word }) => quoted(word))}` : '.';
    yield `The file seems to be in ${codePage}${ending}`;
    yield 'If its words look wrong, save it as UTF-8 ("CSV UTF-8" in a spreadsheet).';
  }
  if (foreign.length > 0) {
    const odd = words.filter((word) => foreign.some((letter) => word.includes(letter)));
    const language = nameOf(alphabet.language);
    yield `Playing ${counted(odd.length, 'word')} with letters that ${language} lacks: ${some(odd, quoted)}`;
  }

  const onArticles = adviceOnArticles(file);
  if (onArticles) yield `${onArticles}.`;
  else if (foreign.length > 0 && !source.isLanguageNamed) {
    yield `If the list is not English, ${adviceOnCode(source.path, foreign)}.`;
  }
}

/** The words that are played, but stand out: at the top, or with nothing beside them in a table. */
function possibleTitlesIn(file: WordFile): Item[] {
  const [first] = file.found;
  const atTop = first && (/^words?$/.test(first.spelling) || loneCapitalised(file.found)) ? [first] : [];
  return [...new Set([...atTop, ...aloneInRow(file)])];
}

/** Such as `Fruit,` among `apple,it is red` and its like. It may as well be a word that lacks its clue. */
function aloneInRow({ found, columns }: WordFile): Item[] {
  if (!columns?.others[0]) return [];
  const alone = found.filter(({ line, word }) => line.text.replace(/[^\p{L}\p{M}\p{N}]/gu, '') === word);
  // If only some have capitals, those are the likely titles.
  const withCapital = alone.filter(({ word }) => startsWithCapital(word));
  const followsCategory = columns.lesser && columns.lesser.column < columns.played;
  if (!followsCategory) return withCapital[0] ? withCapital : alone;
  // Below a category that is written once, most words are alone, so only a capital can stand out.
  return found.every(({ word }) => startsWithCapital(word)) ? [] : withCapital;
}

function change({ cell = '', word, line }: Item): string {
  const place = line.number === undefined ? '' : ` (line ${line.number})`;
  return `${quoted(cell)} to ${quoted(word)}${place}`;
}

/** The first few, as the end of a sentence. */
function some<T>(items: readonly T[], show: (item: T) => string, most = MOST_QUOTED): string {
  return items.slice(0, most).map(show).join(', ') + (items.length > most ? ', ...' : '.');
}
