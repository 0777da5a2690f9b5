import { parse } from 'node:path';
import { cite, type Reason } from '../dictionary/lines.ts';
import type { WordList } from '../dictionary/list.ts';
import { inEnglish, languageOf } from '../dictionary/name.ts';
import { DEFAULT_DICTIONARY, readWordFile, type WordFile } from '../dictionary/read.ts';
import type { Shape } from '../dictionary/shapes.ts';
import { ENGLISH, scriptOf } from '../worker/engine/alphabet.ts';
import { MAX_WORD_LENGTH } from '../worker/engine/types.ts';
import { MAX_LISTS, MAX_WORDS } from '../worker/kv/format.ts';
import { counted, printable } from './text.ts';

const LINES_QUOTED = 3;

const SHAPES: Record<Shape, string> = {
  lines: 'one word on each line',
  marked: 'a numbered or bulleted list',
  table: 'a word and numbers on each line',
  'one line': 'words on one line',
  json: 'a JSON array',
  hunspell: 'a Hunspell dictionary',
};

/** Each follows "Skipped 2 lines". */
const REASONS: Record<Reason, string> = {
  heading: 'with a title, header, total or comment',
  'several words': 'with several words or columns',
  'unlike the rest': 'laid out unlike the other words',
  joined: 'with a space, hyphen or apostrophe',
  'not letters': 'with something other than letters',
  garbled: 'with letters spoiled by a wrong encoding',
  'too long': `with more than ${MAX_WORD_LENGTH} letters`,
  'other script': "with letters outside the list's script",
};

const LIKELY_LANGUAGE = { Latin: 'es', Greek: 'el', Cyrillic: 'ru' };

/** Reads word files, or the default one if there are none. It reports on standard error what it read. */
export async function loadLists(paths: readonly string[] = [DEFAULT_DICTIONARY]): Promise<WordList[]> {
  if (paths.length > MAX_LISTS) {
    throw new Error(
      `Cannot use ${paths.length} word files: the most is ${MAX_LISTS}. Please leave some out.`,
    );
  }
  const lists: WordList[] = [];
  let total = 0;
  for (const path of paths) {
    const file = await readWordFile(path);
    const { name, alphabet, words } = file;

    const namesake = paths[lists.findIndex((list) => list.name === name)];
    if (namesake !== undefined) {
      throw new Error(
        `Cannot use both ${namesake} and ${path}: each would be the list "${name}". Please rename one.`,
      );
    }
    total += words.length;
    if (total > MAX_WORDS) {
      throw new Error(
        `Cannot use the word file ${path}: it brings the lists to ${counted(total, 'word')}, and the most is ${counted(MAX_WORDS, 'word')} in all. Please use fewer or shorter lists.`,
      );
    }
    for (const sentence of report(path, file)) console.error(printable(sentence));
    lists.push({ name, alphabet, words });
  }
  return lists;
}

function* report(path: string, file: WordFile): Generator<string> {
  const { name, alphabet, words, shape, duplicates, skipped, possibleTitle } = file;
  const { base, name: stem, ext } = parse(path);
  if (path !== DEFAULT_DICTIONARY) {
    yield `Read ${base} as ${SHAPES[shape]}, in ${inEnglish(alphabet.language)}. It is the list "${name}".`;
  }
  const repeats = duplicates > 0 ? ` Dropped ${counted(duplicates, 'duplicate')}.` : '';
  yield `Kept ${counted(words.length, 'word')}.${repeats}`;

  const unit = shape === 'one line' || shape === 'json' ? 'item' : 'line';
  for (const [reason, lines] of skipped) {
    const quotes = lines.slice(0, LINES_QUOTED).map(cite).join(', ');
    const more = lines.length > LINES_QUOTED ? ', ...' : '.';
    yield `Skipped ${counted(lines.length, unit)} ${REASONS[reason]}: ${quotes}${more}`;
  }
  if (possibleTitle) yield `${cite(possibleTitle)} is played as a word. If it is a title, put # before it.`;

  const isPlainEnglish = alphabet.keys === ENGLISH.keys && Object.keys(alphabet.accents).length === 0;
  if (!isPlainEnglish && !languageOf(path)) {
    const code = LIKELY_LANGUAGE[scriptOf(alphabet.keys) ?? 'Latin'];
    yield `If these words are not English, put their language in the file's name, as in ${stem}.${code}${ext || '.txt'} for ${inEnglish(code)}.`;
  }
}
