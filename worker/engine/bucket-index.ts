// What is worked out once about a bucket: for each key, which words hold it, and where.
import type { Alphabet } from './alphabet.ts';
import { MAX_WORD_LENGTH } from './types.ts';

/** Words are numbered from 0 and taken in blocks, one bit a word. V8 keeps 30 bits as a small integer. */
export const BLOCK_SIZE = 30;

export interface BucketIndex {
  readonly alphabet: Alphabet;
  readonly length: number;
  readonly size: number;
  /** By character code. An accented letter shares that of its key. */
  readonly byCode: readonly (KeyIndex | undefined)[];
  /** The words, with their accents. As a string, a large bucket could take twice the memory. */
  readonly utf8: Uint8Array;
  /** Where each block starts in `utf8`, and last where they end. */
  readonly starts: readonly number[];
}

/** All that the index knows of one key. */
export interface KeyIndex {
  /** For each block, the words that hold the key. */
  readonly holders: Int32Array;
  /** Two arrays that other keys use too. `first[word] & second[word]` is where this key stands in a word. */
  readonly first: Int32Array;
  readonly second: Int32Array;
}

const DECODER = new TextDecoder();
const NEWLINE = 0x0a;

/** Takes words in lower case and of one length, as UTF-8 with a newline after each. */
export function buildIndex(utf8: Uint8Array, alphabet: Alphabet): BucketIndex {
  const { length } = DECODER.decode(utf8.subarray(0, utf8.indexOf(NEWLINE)));
  if (length < 1 || length > MAX_WORD_LENGTH || utf8.at(-1) !== NEWLINE) throw notABucket();

  const { size, starts } = findBlocks(utf8);
  const index = { alphabet, length, size, byCode: emptyKeyIndexes(alphabet, size), utf8, starts };
  for (let block = 0; block * BLOCK_SIZE < size; block++) indexBlock(index, block);
  return index;
}

/** A block's words, with their accents, and with a newline after each. */
export function textOfBlock({ utf8, starts }: BucketIndex, block: number): string {
  return DECODER.decode(utf8.subarray(starts[block], starts[block + 1]));
}

function findBlocks(utf8: Uint8Array): Pick<BucketIndex, 'size' | 'starts'> {
  const starts: number[] = [];
  let size = 0;
  for (let at = 0; at < utf8.length; at = utf8.indexOf(NEWLINE, at) + 1) {
    if (size++ % BLOCK_SIZE === 0) starts.push(at);
  }
  return { size, starts: [...starts, utf8.length] };
}

function indexBlock(index: BucketIndex, block: number): void {
  const { length, byCode } = index;
  const text = textOfBlock(index, block);
  for (let at = 0, word = block * BLOCK_SIZE, bit = 1; at < text.length; word++, bit <<= 1) {
    for (let position = 1 << (length - 1); position > 0; position >>= 1) {
      const key = byCode[text.charCodeAt(at++)];
      if (!key) throw notABucket();
      key.holders[block]! |= bit;
      key.first[word]! |= position;
      key.second[word]! |= position;
    }
    if (text.charCodeAt(at++) !== NEWLINE) throw notABucket();
  }
}

/**
 * An array of positions for each key would take 96 MB, for 500,000 words and 48 keys. So each key writes its
 * positions into two arrays, and no other key has that same pair. What both arrays hold can then only be that
 * key's. Eleven arrays make 55 pairs, and take 22 MB.
 */
function emptyKeyIndexes({ keys, accents }: Alphabet, size: number): BucketIndex['byCode'] {
  const arrays: Int32Array[] = [];
  const byKey: KeyIndex[] = [];
  while (byKey.length < keys.length) {
    // Each new array makes a pair with every earlier one.
    const second = new Int32Array(size);
    for (const first of arrays.slice(0, keys.length - byKey.length)) {
      byKey.push({ holders: new Int32Array(Math.ceil(size / BLOCK_SIZE)), first, second });
    }
    arrays.push(second);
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
