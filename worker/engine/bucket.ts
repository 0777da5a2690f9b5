import { patternOf } from './pattern.ts';
import { ALPHABET, MAX_WORD_LENGTH } from './types.ts';

/** Words are numbered from 0 and taken in blocks, one bit a word. V8 keeps 30 bits as a small integer. */
export const BLOCK_SIZE = 30;

/** All that a bucket knows of one letter. */
export interface LetterIndex {
  /** For each block, the words that hold the letter. */
  readonly holders: Int32Array;
  /** The holders, dealt into heaps by where the letter first stands. A family is never parted. */
  readonly heaps: readonly Int32Array[];
  /** `first[word] & second[word]` is the letter's positions in that word. */
  readonly first: Int32Array;
  readonly second: Int32Array;
}

/** More heaps bound a family's size more tightly, but take longer to count. */
const HEAPS = 3;

const NEWLINE = 0x0a;
const LETTER_A = 0x61;

/**
 * Letters share eight columns of positions. There are 28 ways to choose two, so each letter marks a pair of
 * its own, and stands where both agree. A column for each letter would take 52 MB for the largest word list
 * permitted; these take 16 MB.
 */
const COLUMNS = 8;
const COLUMN_PAIRS = Array.from({ length: COLUMNS }, (_, high) =>
  Array.from({ length: high }, (_, low): [number, number] => [low, high]),
).flat();

/** Every word of one length, indexed by letter. Never changed once built. */
export class Bucket {
  readonly length: number;
  readonly size: number;
  readonly #letters: LetterIndex[];

  /** Takes one or more words of the letters a to z, all of one length. */
  static of(words: readonly string[]): Bucket {
    return new Bucket(new TextEncoder().encode(`${words.join('\n')}\n`));
  }

  /** Takes the same as ASCII, with a newline after each word. */
  constructor(ascii: Uint8Array) {
    const length = ascii.indexOf(NEWLINE);
    const size = ascii.length / (length + 1);
    if (length < 1 || length > MAX_WORD_LENGTH || !Number.isInteger(size)) throw notABucket();

    const columns = Array.from({ length: COLUMNS }, () => new Int32Array(size));
    const noWords = (): Int32Array => new Int32Array(Math.ceil(size / BLOCK_SIZE));
    const letters = COLUMN_PAIRS.slice(0, ALPHABET.length).map(([low, high]) => ({
      holders: noWords(),
      heaps: Array.from({ length: HEAPS }, noWords),
      first: columns[low]!,
      second: columns[high]!,
    }));

    for (let word = 0, at = 0; word < size; word++) {
      const block = Math.floor(word / BLOCK_SIZE);
      const bit = 1 << (word % BLOCK_SIZE);
      for (let place = length - 1; place >= 0; place--) {
        const position = 1 << place;
        const index = letters[ascii[at++]! - LETTER_A];
        if (!index) throw notABucket();
        const bitIfFirst = bit & ~index.holders[block]!;
        index.heaps[place % HEAPS]![block]! |= bitIfFirst;
        index.holders[block]! |= bit;
        index.first[word]! |= position;
        index.second[word]! |= position;
      }
      if (ascii[at++] !== NEWLINE) throw notABucket();
    }

    this.length = length;
    this.size = size;
    this.#letters = letters;
  }

  indexFor(letter: string): LetterIndex {
    return this.#letters[letter.charCodeAt(0) - LETTER_A]!;
  }

  /** The word with this number. The text is not kept, so it is read back from the columns. */
  spell(word: number): string {
    const turns = this.#letters.map(({ first, second }, n) => ({
      letter: ALPHABET[n]!,
      positions: first[word]! & second[word]!,
    }));
    return patternOf(this.length, turns);
  }
}

function notABucket(): RangeError {
  return new RangeError(`A bucket needs words of one length, each of 1 to ${MAX_WORD_LENGTH} letters a to z`);
}
