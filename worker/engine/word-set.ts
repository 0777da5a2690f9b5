import { type Alphabet, inKeys } from './alphabet.ts';
import { countBits, lowestBit } from './bits.ts';
import { BLOCK_SIZE, type BucketIndex, buildIndex, type KeyIndex, textOfBlock } from './bucket-index.ts';
import { positionsIn } from './pattern.ts';
import { type Family, MISS, type Positions, type Turn } from './types.ts';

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
 *
 * No method waits, so they can all share the two scratch arrays above. Each `!` indexes an array of known size.
 */
export class WordSet {
  readonly size: number;
  /** Shared by all the sets that come from one bucket. */
  readonly #index: BucketIndex;
  /** Pairs, in ascending order: a block's number, then one bit for each of its words that belongs. */
  readonly #blocks: readonly number[];

  /** Takes one or more words in lower case, all of one length. */
  static of(words: readonly string[], alphabet: Alphabet): WordSet {
    return WordSet.parse(new TextEncoder().encode(`${words.join('\n')}\n`), alphabet);
  }

  /** Takes the same as UTF-8, with a newline after each word. */
  static parse(utf8: Uint8Array, alphabet: Alphabet): WordSet {
    const index = buildIndex(utf8, alphabet);
    const { size } = index;
    const blocks: number[] = [];
    for (let block = 0; block * BLOCK_SIZE < size; block++) {
      blocks.push(block, (1 << Math.min(size - block * BLOCK_SIZE, BLOCK_SIZE)) - 1);
    }
    return new WordSet(index, blocks, size);
  }

  private constructor(index: BucketIndex, blocks: readonly number[], size: number) {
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
    const { holders, first, second } = this.#indexOf(letter);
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
      const { holders, first, second } = this.#indexOf(letter);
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
    const spelled: string[] = [];
    for (let i = 0; i < this.#blocks.length; i += 2) {
      const words = textOfBlock(this.#index, this.#blocks[i]!).split('\n');
      for (let rest = this.#blocks[i + 1]!; rest !== 0; rest &= rest - 1)
        spelled.push(words[lowestBit(rest)]!);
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
