import { type Alphabet, inKeys } from './alphabet.ts';
import { countBits, lowestBit } from './bits.ts';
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
    const { holders } = this.#entryFor(letter);
    const blocks = this.#blocks;
    let count = 0;
    for (let i = 0; i < blocks.length; i += 2) count += countBits(blocks[i + 1]! & holders[blocks[i]!]!);
    return count;
  }

  /** Splits the words into families by where the letter stands. The order is unspecified. */
  split(letter: string): Family[] {
    const { holders, first, second } = this.#entryFor(letter);
    const blocks = this.#blocks;
    const table = TABLE;
    const seen: Positions[] = [];
    let overflow: Map<Positions, number> | undefined;

    for (let i = 0; i < blocks.length; i += 2) {
      const block = blocks[i]!;
      const start = block * BLOCK_SIZE;
      for (let hits = blocks[i + 1]! & holders[block]!; hits !== 0; hits &= hits - 1) {
        const word = start + lowestBit(hits);
        const positions = first[word]! & second[word]!;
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
      const { holders, first, second } = this.#entryFor(letter);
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
            if ((first[word]! & second[word]!) === positions) kept |= hits & -hits;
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
    const word = this.#numberOf(text);
    return word === undefined ? undefined : this.#spell(word);
  }

  without(texts: readonly string[]): WordSet {
    const unwanted = new Set(texts.map((text) => this.#numberOf(text)));
    unwanted.delete(undefined);
    if (unwanted.size === 0) return this;
    const blocks = [...this.#blocks];
    for (const word of unwanted as Set<number>) {
      let i = 0;
      while (blocks[i] !== Math.floor(word / BLOCK_SIZE)) i += 2;
      blocks[i + 1]! &= ~(1 << (word % BLOCK_SIZE));
    }
    return new WordSet(this.#index, blocks, this.size - unwanted.size);
  }

  /** The words spelled out, in the bucket's order. */
  spell(): string[] {
    const spelled: string[] = [];
    for (let i = 0; i < this.#blocks.length; i += 2) {
      for (let rest = this.#blocks[i + 1]!; rest !== 0; rest &= rest - 1) {
        spelled.push(this.#spell(this.#blocks[i]! * BLOCK_SIZE + lowestBit(rest)));
      }
    }
    return spelled;
  }

  #spell(word: number): string {
    const { utf8, starts } = this.#index;
    return DECODER.decode(utf8.subarray(starts[word], starts[word + 1]! - 1));
  }

  #numberOf(text: string): number | undefined {
    const keys = inKeys(this.alphabet, text);
    if (keys?.length !== this.length) return undefined;
    const entries = [...keys].map((key) => this.#entryFor(key));
    const blocks = this.#blocks;
    for (let i = 0; i < blocks.length; i += 2) {
      let anagrams = blocks[i + 1]!;
      for (let n = 0; n < entries.length && anagrams !== 0; n++) anagrams &= entries[n]!.holders[blocks[i]!]!;
      for (; anagrams !== 0; anagrams &= anagrams - 1) {
        const word = blocks[i]! * BLOCK_SIZE + lowestBit(anagrams);
        const isSame = entries.every(
          ({ first, second }, n) => ((first[word]! & second[word]!) >> (keys.length - 1 - n)) & 1,
        );
        if (isSame) return word;
      }
    }
  }

  #entryFor(letter: string): Entry {
    return this.#index.entries[letter.charCodeAt(0)]!;
  }
}

interface Index {
  readonly alphabet: Alphabet;
  readonly length: number;
  /** By character code. An accented letter shares the entry of its key. */
  readonly entries: readonly (Entry | undefined)[];
  /** The true spellings. As a string, a large bucket could take twice the memory. */
  readonly utf8: Uint8Array;
  /** Where each word starts in `utf8`, and last where it ends. */
  readonly starts: Int32Array;
}

/** All that the index knows of one key. */
interface Entry {
  /** For each block, the words that hold the key. */
  readonly holders: Int32Array;
  /** `first[word] & second[word]` is the key's positions in that word. */
  readonly first: Int32Array;
  readonly second: Int32Array;
}

const DECODER = new TextDecoder();
const NEWLINE = 0x0a;

function buildIndex(utf8: Uint8Array, alphabet: Alphabet): Index {
  let size = 0;
  for (let end = utf8.indexOf(NEWLINE); end >= 0; end = utf8.indexOf(NEWLINE, end + 1)) size++;
  const { length } = DECODER.decode(utf8.subarray(0, utf8.indexOf(NEWLINE)));
  if (length < 1 || length > MAX_WORD_LENGTH || utf8.at(-1) !== NEWLINE) throw notABucket();

  const entries = emptyEntries(alphabet, size);
  const starts = new Int32Array(size + 1);
  for (let word = 0, at = 0; word < size; word++) {
    const block = Math.floor(word / BLOCK_SIZE);
    const bit = 1 << (word % BLOCK_SIZE);
    for (let position = 1 << (length - 1); position > 0; position >>= 1) {
      // A letter takes one, two or three bytes.
      let code = utf8[at++]!;
      if (code >= 0xe0) code = ((code & 0x0f) << 12) | ((utf8[at++]! & 0x3f) << 6) | (utf8[at++]! & 0x3f);
      else if (code >= 0xc0) code = ((code & 0x1f) << 6) | (utf8[at++]! & 0x3f);

      const entry = entries[code];
      if (!entry) throw notABucket();
      entry.holders[block]! |= bit;
      entry.first[word]! |= position;
      entry.second[word]! |= position;
    }
    if (utf8[at++] !== NEWLINE) throw notABucket();
    starts[word + 1] = at;
  }
  return { alphabet, length, entries, utf8, starts };
}

/**
 * Keys share columns of positions: each marks a pair of columns of its own, and stands where both agree.
 * Eight columns serve 28 keys, and eleven serve 55. For 500,000 words and 48 keys they take 22 MB, where a
 * column for each key would take 96 MB.
 */
function emptyEntries({ keys, accents }: Alphabet, size: number): Index['entries'] {
  const columns: Int32Array[] = [];
  const byKey: Entry[] = [];
  while (byKey.length < keys.length) {
    const second = new Int32Array(size);
    for (const first of columns.slice(0, keys.length - byKey.length)) {
      byKey.push({ holders: new Int32Array(Math.ceil(size / BLOCK_SIZE)), first, second });
    }
    columns.push(second);
  }

  const letters = [...keys, ...Object.keys(accents)];
  const entries = new Array<Entry | undefined>(1 + Math.max(...letters.map((one) => one.charCodeAt(0))));
  for (const letter of letters)
    entries[letter.charCodeAt(0)] = byKey[keys.indexOf(accents[letter] ?? letter)];
  return entries;
}

function notABucket(): RangeError {
  return new RangeError(
    `A bucket needs words of one length, each of 1 to ${MAX_WORD_LENGTH} letters of its alphabet`,
  );
}
