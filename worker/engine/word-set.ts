import { type Alphabet, inKeys } from './alphabet.ts';
import { positionsIn } from './pattern.ts';
import { type Family, MAX_WORD_LENGTH, MISS, type Positions, type Turn } from './types.ts';

/** Words are numbered from 0 and taken in blocks, one bit a word. V8 keeps 30 bits as a small integer. */
const BLOCK_SIZE = 30;

/**
 * Family sizes are counted in a table indexed by positions, which is several times faster than a Map.
 * Only words of more than 16 letters can overflow it. It is all zeros between calls.
 */
const TABLE = new Int32Array(2 ** 16);

/** Where a new set's blocks are gathered before it is known how many there are. */
const GATHERED: number[] = [];

/**
 * Words of one length: a whole bucket, or the part of it that still fits a game. Immutable.
 *
 * It is a bit set without its empty blocks. Words that lack a letter are counted and kept a block at a
 * time, which matters because most answers are misses. An array of word numbers is a third as fast.
 */
export class WordSet {
  readonly size: number;
  /** Shared by all the sets that come from one bucket. */
  readonly #index: Index;
  /** Pairs, in ascending order: a block's number, then one bit for each of its words that belongs. */
  readonly #blocks: readonly number[];

  /** Takes one or more words in lower case, all of one length. */
  static of(words: readonly string[], alphabet: Alphabet): WordSet {
    return WordSet.parse(new TextEncoder().encode(`${words.join('\n')}\n`), alphabet);
  }

  /** Takes the same as UTF-8, with a newline after each word. */
  static parse(utf8: Uint8Array, alphabet: Alphabet): WordSet {
    const index = buildIndex(utf8, alphabet);
    const size = index.starts.length - 1;
    const blocks: number[] = [];
    for (let block = 0; block * BLOCK_SIZE < size; block++) {
      blocks.push(block, (1 << Math.min(size - block * BLOCK_SIZE, BLOCK_SIZE)) - 1);
    }
    return new WordSet(index, blocks, size);
  }

  private constructor(index: Index, blocks: readonly number[], size: number) {
    this.size = size;
    this.#index = index;
    this.#blocks = blocks;
  }

  /** The number of letters in each word. */
  get length(): number {
    return this.#index.length;
  }

  get alphabet(): Alphabet {
    return this.#index.alphabet;
  }

  /** The number of words that hold the letter. */
  countWith(letter: string): number {
    const { holders } = this.#indexOf(letter);
    const blocks = this.#blocks;
    let count = 0;
    for (let i = 0; i < blocks.length; i += 2) count += countBits(blocks[i + 1]! & holders[blocks[i]!]!);
    return count;
  }

  /** Splits the words into families by where the letter stands. The order is unspecified. */
  split(letter: string): Family[] {
    const { holders, inRow, inColumn } = this.#indexOf(letter);
    const blocks = this.#blocks;
    const table = TABLE;
    const seen: Positions[] = [];
    let overflow: Map<Positions, number> | undefined;

    for (let i = 0; i < blocks.length; i += 2) {
      const block = blocks[i]!;
      const start = block * BLOCK_SIZE;
      for (let hits = blocks[i + 1]! & holders[block]!; hits !== 0; hits &= hits - 1) {
        const word = start + lowestBit(hits);
        const positions = inRow[word]! & inColumn[word]!;
        if (positions >= table.length) {
          overflow ??= new Map();
          overflow.set(positions, (overflow.get(positions) ?? 0) + 1);
        } else if (table[positions]!++ === 0) {
          seen.push(positions);
        }
      }
    }

    const families: Family[] = [];
    for (const positions of seen) {
      families.push({ positions, size: table[positions]! });
      table[positions] = 0;
    }
    if (overflow) for (const [positions, size] of overflow) families.push({ positions, size });
    const misses = families.reduce((rest, { size }) => rest - size, this.size);
    if (misses > 0) families.push({ positions: MISS, size: misses });
    return families;
  }

  /** The words of one family: those in which the letter stands at exactly these positions. */
  keep(letter: string, positions: Positions): WordSet {
    return this.fitting([{ letter, positions }]);
  }

  /** The words that fit all these answers. To `keep` each in turn would leave a large set behind each time. */
  fitting(turns: readonly Turn[]): WordSet {
    const gathered = GATHERED;
    let blocks = this.#blocks;
    let end = blocks.length;
    let size = this.size;

    for (const { letter, positions } of turns) {
      const { holders, inRow, inColumn } = this.#indexOf(letter);
      const count = end;
      end = size = 0;
      for (let i = 0; i < count; i += 2) {
        const block = blocks[i]!;
        let kept = 0;
        if (positions === MISS) {
          kept = blocks[i + 1]! & ~holders[block]!;
        } else {
          for (let hits = blocks[i + 1]! & holders[block]!; hits !== 0; hits &= hits - 1) {
            const word = block * BLOCK_SIZE + lowestBit(hits);
            if ((inRow[word]! & inColumn[word]!) === positions) kept |= hits & -hits;
          }
        }
        if (kept === 0) continue;
        gathered[end++] = block;
        gathered[end++] = kept;
        size += countBits(kept);
      }
      blocks = gathered;
    }
    return new WordSet(this.#index, blocks.slice(0, end), size);
  }

  /** The words at these ranks, which count from 0 in the bucket's order and must ascend. */
  pick(ranks: readonly number[]): WordSet {
    const picked: number[] = [];
    let size = 0;
    for (let i = 0, rank = 0; i < this.#blocks.length && size < ranks.length; i += 2) {
      let kept = 0;
      for (let rest = this.#blocks[i + 1]!; rest !== 0; rest &= rest - 1) {
        if (rank++ !== ranks[size]) continue;
        kept |= rest & -rest;
        size++;
      }
      if (kept !== 0) picked.push(this.#blocks[i]!, kept);
    }
    if (size < ranks.length) throw new RangeError(`There is no word ${ranks[size]} among ${this.size}`);
    return new WordSet(this.#index, picked, size);
  }

  /** Up to `most` words: one from each equal stretch of the set, at `offset` (from 0, below 1) along it. */
  sample(most: number, offset: number): WordSet {
    const count = Math.min(most, this.size);
    return this.pick(Array.from({ length: count }, (_, n) => Math.floor(((n + offset) * this.size) / count)));
  }

  /** The set's own spelling of a word given in any case, with or without its accents. */
  find(text: string): string | undefined {
    return this.#only(text)?.spell()[0];
  }

  without(texts: readonly string[]): WordSet {
    if (texts.length === 0) return this;
    const blocks = [...this.#blocks];
    let size = this.size;
    for (const found of texts.flatMap((text) => this.#only(text) ?? [])) {
      const [block, bit] = found.#blocks;
      let i = 0;
      while (blocks[i] !== block) i += 2;
      size -= countBits(blocks[i + 1]! & bit!);
      blocks[i + 1]! &= ~bit!;
    }
    return new WordSet(this.#index, blocks, size);
  }

  /** The words spelled out, in the bucket's order. */
  spell(): string[] {
    const { utf8, starts } = this.#index;
    const spelled: string[] = [];
    for (let i = 0; i < this.#blocks.length; i += 2) {
      for (let rest = this.#blocks[i + 1]!; rest !== 0; rest &= rest - 1) {
        const word = this.#blocks[i]! * BLOCK_SIZE + lowestBit(rest);
        spelled.push(DECODER.decode(utf8.subarray(starts[word], starts[word + 1]! - 1)));
      }
    }
    return spelled;
  }

  /** A word is the one that fits its own answer to every key. Misses go first, because they are quick. */
  #only(text: string): WordSet | undefined {
    const keys = inKeys(this.alphabet, text);
    if (keys?.length !== this.length) return undefined;
    const turns = [...this.alphabet.keys].map((letter) => ({ letter, positions: positionsIn(keys, letter) }));
    const found = this.fitting(turns.sort((a, b) => a.positions - b.positions));
    return found.size > 0 ? found : undefined;
  }

  #indexOf(letter: string): KeyIndex {
    return this.#index.byCode[letter.charCodeAt(0)]!;
  }
}

interface Index {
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
interface KeyIndex {
  /** For each block, the words that hold the key. */
  readonly holders: Int32Array;
  /** For each word, where the keys of this key's row stand. */
  readonly inRow: Int32Array;
  /** The same for its column. `inRow[word] & inColumn[word]` is where the key itself stands. */
  readonly inColumn: Int32Array;
}

const DECODER = new TextDecoder();
const NEWLINE = 0x0a;

function buildIndex(utf8: Uint8Array, alphabet: Alphabet): Index {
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

/**
 * Keys share arrays of positions. They are set out like a table of distances, whose rows and columns are the
 * same arrays, so eight arrays serve 28 keys, and eleven serve 55. For 500,000 words and 48 keys they take
 * 22 MB, where an array for each key would take 96 MB.
 */
function emptyKeyIndexes({ keys, accents }: Alphabet, size: number): Index['byCode'] {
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

/** The number of bits that are set. */
export function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The place of the lowest bit that is set, from 0. `bits &= bits - 1` then clears it. */
export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}
