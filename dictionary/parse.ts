import { MAX_WORD_LENGTH } from '../worker/engine/types.ts';
import { MAX_WORDS } from '../worker/kv/format.ts';

export interface WordList {
  /** Lower case, sorted, each once: the same words give the same list, however the file was saved. */
  words: string[];
  duplicates: number;
  /** The lines that were neither blank nor one playable word. */
  skipped: { count: number; firstLines: number[] };
}

const LINES_REPORTED = 5;
const ADVICE = 'Please put one word on each line, with nothing beside it';

const LINE = /([^\r\n\v\f\x85\u2028\u2029]*)(?:\r{0,2}\n|[\r\v\f\x85\u2028\u2029]|$)/g;
const EMPTY_CELL = /(?<![^\s,;])""(?![^\s,;])/g;
const BETWEEN_CELLS = /[^\s,;] ?[,;\t] ?[^\s,;]/;
const BLANK = /^[\s,;]*$/;
/** One word, perhaps in quotes, with nothing else but spaces and a spreadsheet's separators. */
const WORD = `([A-Za-z]{1,${MAX_WORD_LENGTH}})`;
const ONE_WORD = new RegExp(`^[\\s,;]*(?:${WORD}|"\\s*${WORD}\\s*")[\\s,;]*$`);

/** Reads one word from each line. A line is never split or altered to make a word of it. */
export function parseWords(text: string): WordList {
  const words = new Set<string>();
  const skipped: WordList['skipped'] = { count: 0, firstLines: [] };
  let duplicates = 0;
  let lineNumber = 0;
  let tableRows = 0;
  let lastSkipped = '';

  for (const [, raw = ''] of text.matchAll(LINE)) {
    lineNumber++;
    const line = raw.includes('""') ? raw.replace(EMPTY_CELL, '') : raw;
    if (BLANK.test(line)) continue;

    const match = ONE_WORD.exec(line);
    const word = (match?.[1] ?? match?.[2])?.toLowerCase();
    if (word === undefined) {
      if (++skipped.count <= LINES_REPORTED) skipped.firstLines.push(lineNumber);
      if (BETWEEN_CELLS.test(line)) tableRows++;
      lastSkipped = line;
    } else if (words.has(word)) {
      duplicates++;
    } else if (words.add(word).size > MAX_WORDS) {
      throw new Error(`it has more than ${MAX_WORDS.toLocaleString('en')} words. Please use a shorter list`);
    }
  }

  if (words.size === 0) throw new Error(whyNoWords(skipped.count, lastSkipped));
  // A table's heading, or a row with an empty cell, does not make it a word list.
  if (tableRows > 2 * (words.size + duplicates)) throw new Error(`it has several columns. ${ADVICE}`);
  return { words: [...words].sort(), duplicates, skipped };
}

function whyNoWords(lines: number, sample: string): string {
  const hasSeveralCells = sample.split(/[\s,;|]+/).filter(Boolean).length > 1;
  if (lines === 0) return `it is empty. ${ADVICE}`;
  if (hasSeveralCells && lines === 1) return `its words are all on one line. ${ADVICE}`;
  if (hasSeveralCells) return `it has several columns, or several words on a line. ${ADVICE}`;
  return `no line is a word of 1 to ${MAX_WORD_LENGTH} letters from a to z. ${ADVICE}`;
}
