// What the operator is told about a word file, a sentence at a time. Every guess of the reader's shows here.
import { parse } from 'node:path';
import { counted, quoted } from '../worker/contract/text.ts';
import type { WordFile } from './read/index.ts';
import { cite, type Item } from './read/item.ts';
import { nameOf } from './read/language.ts';
import { adviceOnArticles, adviceOnLetters } from './read/naming.ts';
import { loneCapitalised } from './read/rules/titles.ts';

const MOST_QUOTED = 3;

export function reportOn(file: WordFile): string[] {
  return [...howItWasRead(file), ...whatWasKept(file), ...doubtsAbout(file)];
}

function* howItWasRead({ path, name, shape, alphabet, columns, found, wanted }: WordFile): Generator<string> {
  yield `Read ${parse(path).base} as ${shape}, in ${nameOf(alphabet.language)}. It is the list "${name}".`;
  if (!columns?.others[0]) return;

  const column = columns.played === 1 ? 'the first column' : `column ${columns.played}`;
  const reason = columns.chosenBy ? `, since its header is ${quoted(columns.chosenBy)}` : '';
  const way = wanted.isBuilt ? 'make it the first' : `give --column ${columns.others[0]}`;
  yield `Playing ${column}${reason}: ${some(found, ({ word }) => quoted(word))} To play another, ${way}.`;
}

function* whatWasKept({ words, found, repeats, skipped }: WordFile): Generator<string> {
  const duplicates = found.length - words.length;
  const dropped = duplicates > 0 ? ` Dropped ${counted(duplicates, 'duplicate')}.` : '';
  yield `Kept ${counted(words.length, 'word')}.${dropped}`;

  const twins = [...repeats].flatMap(([kept, later]) =>
    [...new Set(later)].filter((word) => word !== kept).map((word) => `"${word}" for "${kept}"`),
  );
  if (twins[0]) yield `Words that differ only in accents are one word, so it dropped ${some(twins, String)}`;

  const nouns = found.filter(({ hadArticle }) => hadArticle);
  if (nouns[0]) yield `Dropped the articles of ${counted(nouns.length, 'word')}: ${some(nouns, cite)}`;

  const shortened = found.filter(({ cell }) => cell !== undefined);
  if (shortened[0])
    yield `Shortened ${counted(shortened.length, 'cell')} to one word: ${some(shortened, change)}`;

  const isOneLine = found[0]?.line.number === found[1]?.line.number;
  for (const reason of new Set(skipped.map((item) => item.skipped))) {
    const items = skipped.filter((item) => item.skipped === reason);
    yield `Skipped ${counted(items.length, isOneLine ? 'item' : 'line')} ${reason}: ${some(items, cite)}`;
  }
}

function* doubtsAbout(file: WordFile): Generator<string> {
  const { path, wanted, codePage, alphabet, words, found, foreign } = file;
  const [first] = found;
  if (first && (/^words?$/.test(first.spelling) || loneCapitalised(found.map(({ word }) => word)))) {
    yield `${cite(first)} is played as a word. If it is a title, put # before it.`;
  }
  if (codePage) {
    const accented = words.filter((word) => /[^a-z]/.test(word));
    const ending = accented[0] ? `, which gives ${some(accented, quoted)}` : '.';
    yield `The file seems to be in ${codePage}${ending}`;
    yield 'If its words look wrong, save it as UTF-8 ("CSV UTF-8" in a spreadsheet).';
  }
  if (foreign.length > 0) {
    const odd = words.filter((word) => foreign.some((letter) => word.includes(letter)));
    const language = nameOf(alphabet.language);
    yield `Playing ${counted(odd.length, 'word')} with letters that ${language} lacks: ${some(odd, quoted)}`;
  }

  if (wanted.isLanguageNamed) return;
  const onArticles = adviceOnArticles(path, file);
  if (onArticles) yield `${onArticles}.`;
  else if (foreign.length > 0) yield adviceOnLetters(path, foreign);
}

function change({ cell = '', word, line }: Item): string {
  return `${quoted(cell)} to ${quoted(word)} (line ${line.number})`;
}

/** The first few, as the end of a sentence. */
function some<T>(items: readonly T[], show: (item: T) => string): string {
  return items.slice(0, MOST_QUOTED).map(show).join(', ') + (items.length > MOST_QUOTED ? ', ...' : '.');
}
