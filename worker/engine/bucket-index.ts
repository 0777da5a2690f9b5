// What is worked out once about a bucket: for each key, which words hold it, and where.
import type { Alphabet } from './alphabet.ts';
import { MAX_WORD_LENGTH } from './types.ts';

/** Words are numbered from 0 and taken in blocks, one bit a word. V8 keeps 30 bits as a small integer. */
export const BLOCK_SIZE = 30;

export interface BucketIndex {
  readonly alphabet: Alphabet;
  readonly length: number;
  /** By character code. An accented letter shares that of its key. */
  readonly byCode: readonly (KeyIndex | undefined)[];
  /** The words, with their accents. As a string, a large bucket could take twice the memory. */
  readonly utf8: Uint8Array;
  /** Where each word starts in `utf8`, and last where it ends. */
  readonly starts: Int32Array;
}

/** All that the index knows of one key. */
export interface KeyIndex {
  /** For each block, the words that hold the key. */
  readonly holders: Int32Array;
  /** For each word, where the keys of this key's row stand. */
  readonly inRow: Int32Array;
  /** The same for its column. `inRow[word] & inColumn[word]` is where the key itself stands. */
  readonly inColumn: Int32Array;
}

const DECODER = new TextDecoder();
const NEWLINE = 0x0a;

/** Takes words in lower case and of one length, as UTF-8 with a newline after each. */
export function buildIndex(utf8: Uint8Array, alphabet: Alphabet): BucketIndex {
  let size = 0;
  for (let end = utf8.indexOf(NEWLINE); end >= 0; end = utf8.indexOf(NEWLINE, end + 1)) size++;
  const { length } = DECODER.decode(utf8.subarray(0, utf8.indexOf(NEWLINE)));
  if (length < 1 || length > MAX_WORD_LENGTH || utf8.at(-1) !== NEWLINE) throw notABucket();

  const byCode = emptyKeyIndexes(alphabet, size);
  const starts = new Int32Array(size + 1);
  for (let word = 0, at = 0; word < size; word++) {
    const block = Math.floor(word / BLOCK_SIZE);
    const bit = 1 << (word % BLOCK_SIZE);
    for (let position = 1 << (length - 1); position > 0; position >>= 1) {
      // A letter takes one, two or three bytes.
      let code = utf8[at++]!;
      if (code >= 0xe0) code = ((code & 0x0f) << 12) | ((utf8[at++]! & 0x3f) << 6) | (utf8[at++]! & 0x3f);
      else if (code >= 0xc0) code = ((code & 0x1f) << 6) | (utf8[at++]! & 0x3f);

      const key = byCode[code];
      if (!key) throw notABucket();
      key.holders[block]! |= bit;
      key.inRow[word]! |= position;
      key.inColumn[word]! |= position;
    }
    if (utf8[at++] !== NEWLINE) throw notABucket();
    starts[word + 1] = at;
  }
  return { alphabet, length, byCode, utf8, starts };
}

/** The word of that number, with its accents. */
export function spellWord({ utf8, starts }: BucketIndex, word: number): string {
  return DECODER.decode(utf8.subarray(starts[word], starts[word + 1]! - 1));
}

/**
 * Keys share arrays of positions. They are set out like a table of distances, whose rows and columns are the
 * same arrays, so eight arrays serve 28 keys, and eleven serve 55. For 500,000 words and 48 keys they take
 * 22 MB, where an array for each key would take 96 MB.
 */
function emptyKeyIndexes({ keys, accents }: Alphabet, size: number): BucketIndex['byCode'] {
  const rows: Int32Array[] = [];
  const byKey: KeyIndex[] = [];
  while (byKey.length < keys.length) {
    const inColumn = new Int32Array(size);
    for (const inRow of rows.slice(0, keys.length - byKey.length)) {
      byKey.push({ holders: new Int32Array(Math.ceil(size / BLOCK_SIZE)), inRow, inColumn });
    }
    rows.push(inColumn);
  }

  const letters = [...keys, ...Object.keys(accents)];
  const byCode = new Array<KeyIndex | undefined>(1 + Math.max(...letters.map((one) => one.charCodeAt(0))));
  for (const letter of letters) byCode[letter.charCodeAt(0)] = byKey[keys.indexOf(accents[letter] ?? letter)];
  return byCode;
}

function notABucket(): RangeError {
  return new RangeError(
    `A bucket needs words of one length, each of 1 to ${MAX_WORD_LENGTH} letters of its alphabet`,
  );
}
