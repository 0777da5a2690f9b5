// Reads an operator's word files, and tells them what was read.
import { parse } from 'node:path';
import { counted, printable, quoted } from '../worker/contract/text.ts';
import { MAX_LISTS, MAX_WORDS } from '../worker/kv/format.ts';
import usage from './languages/usage.json' with { type: 'json' };
import { loneCapitalised } from './read/4-table.ts';
import { DEFAULT_DICTIONARY, type ReadOptions, readWordFile, type WordFile } from './read/index.ts';
import { cite } from './read/item.ts';
import { LETTERS, languageOf, nameOf } from './read/language.ts';

/** With no paths, it reads the default file, and has less to say. */
export async function loadLists(
  paths?: readonly string[],
  options?: ReadOptions,
  log = console.error,
): Promise<WordFile[]> {
  if (paths && paths.length > MAX_LISTS) {
    throw new Error(
      `Cannot use ${paths.length} word files: the most is ${MAX_LISTS}. Please leave some out.`,
    );
  }
  const files: WordFile[] = [];
  let total = 0;
  for (const path of paths ?? [DEFAULT_DICTIONARY]) {
    const file = await readWordFile(path, options);
    const namesake = files.find(({ name }) => name === file.name);
    if (namesake) {
      const clash = `Cannot use both ${namesake.path} and ${path}: each would be the list "${file.name}"`;
      throw new Error(`${clash}. Please rename one.`);
    }
    total += file.words.length;
    if (total > MAX_WORDS) {
      const excess = `Cannot use the word file ${path}: it brings the lists to ${counted(total, 'word')}`;
      throw new Error(
        `${excess}, and the most is ${counted(MAX_WORDS, 'word')}. Please use fewer or shorter lists.`,
      );
    }
    const report = [...(paths ? howItWasRead(file) : []), ...whatWasKept(file), ...doubtsAbout(file)];
    for (const sentence of report) log(printable(sentence));
    files.push(file);
  }
  return files;
}

function* howItWasRead({ path, name, shape, alphabet, columns = [], found }: WordFile): Generator<string> {
  yield `Read ${parse(path).base} as ${shape}, in ${nameOf(alphabet.language)}. It is the list "${name}".`;
  const [played, other] = columns;
  const column = played === 1 ? 'the first column' : `column ${played}`;
  const words = some(found, ({ word }) => quoted(word));
  if (other) yield `Playing ${column}: ${words} To play another, give --column ${other}.`;
}

function* whatWasKept({ words, found, repeats, skipped }: WordFile): Generator<string> {
  const duplicates = found.length - words.length;
  yield `Kept ${counted(words.length, 'word')}.${duplicates > 0 ? ` Dropped ${counted(duplicates, 'duplicate')}.` : ''}`;

  const pairs = [...repeats].flatMap(([kept, later]) =>
    [...new Set(later)].filter((word) => word !== kept).map((word) => `"${word}" for "${kept}"`),
  );
  if (pairs[0]) yield `Words that differ only in accents are one word, so it dropped ${some(pairs, String)}`;
  const nouns = found.filter(({ hadArticle }) => hadArticle);
  if (nouns[0]) yield `Dropped the articles of ${counted(nouns.length, 'word')}: ${some(nouns, cite)}`;

  const unit = found[0]?.line.number === found[1]?.line.number ? 'item' : 'line';
  for (const reason of new Set(skipped.map((item) => item.skipped))) {
    const items = skipped.filter((item) => item.skipped === reason);
    yield `Skipped ${counted(items.length, unit)} ${reason}: ${some(items, cite)}`;
  }
}

function* doubtsAbout({ path, codePage, alphabet, words, found, foreign }: WordFile): Generator<string> {
  const [first] = found;
  if (first && (/^words?$/.test(first.spelling) || loneCapitalised(found.map(({ word }) => word)))) {
    yield `${cite(first)} is played as a word. If it is a title, put # before it.`;
  }
  if (codePage) {
    const accented = words.filter((word) => /[^a-z]/.test(word));
    yield `The file seems to be in ${codePage}${accented[0] ? `, which gives ${some(accented, quoted)}` : '.'}`;
    yield 'If its words look wrong, save it as UTF-8 ("CSV UTF-8" in a spreadsheet).';
  }
  if (foreign.length === 0) return;

  const odd = words.filter((word) => foreign.some((letter) => word.includes(letter)));
  yield `Playing ${counted(odd.length, 'word')} with letters that ${nameOf(alphabet.language)} lacks: ${some(odd, quoted)}`;
  if (languageOf(path)) return;
  const fitting = Object.keys(LETTERS).filter((tag) => foreign.every((one) => LETTERS[tag]?.includes(one)));
  const code = usage.oftenTaught.find((one) => fitting.some((tag) => tag.startsWith(one)));
  const { name, ext } = parse(path);
  const example = code ? `, as in ${name}.${code}${ext || '.txt'} for ${nameOf(code)}` : '';
  yield `If the list is not English, put its language's two-letter code in the file's name${example}.`;
}

/** The first few, as the end of a sentence. */
function some<T>(items: readonly T[], show: (item: T) => string): string {
  return items.slice(0, 3).map(show).join(', ') + (items.length > 3 ? ', ...' : '.');
}
