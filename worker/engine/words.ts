import { countBits, lowestBit } from './bits.ts';
import { BLOCK_SIZE, type Bucket } from './bucket.ts';
import { type Family, MISS, type Positions } from './types.ts';

/**
 * Family sizes are counted in a table indexed by positions, which is several times faster than a Map.
 * Only words of more than 16 letters can overflow it. It is all zeros between calls.
 */
const TABLE = new Int32Array(2 ** 16);

/** Where a new set's blocks are gathered before it is known how many there are. */
const GATHERED: number[] = [];

/**
 * Some of a bucket's words, such as those that still fit a game. Immutable.
 *
 * It is a bit set without its empty blocks. Words that lack a letter are counted and kept a block at a
 * time, which matters because most answers are misses. An array of word numbers is a third as fast.
 */
export class Words {
  readonly size: number;
  readonly #bucket: Bucket;
  /** Pairs, in ascending order: a block's number, then one bit for each of its words that belongs. */
  readonly #blocks: readonly number[];

  static all(bucket: Bucket): Words {
    const blocks = new Array<number>(2 * Math.ceil(bucket.size / BLOCK_SIZE));
    for (let i = 0, block = 0; i < blocks.length; i += 2, block++) {
      blocks[i] = block;
      blocks[i + 1] = (1 << Math.min(bucket.size - block * BLOCK_SIZE, BLOCK_SIZE)) - 1;
    }
    return new Words(bucket, blocks, bucket.size);
  }

  private constructor(bucket: Bucket, blocks: readonly number[], size: number) {
    this.size = size;
    this.#bucket = bucket;
    this.#blocks = blocks;
  }

  /** The number of words that hold the letter. */
  countWith(letter: string): number {
    return this.#countIn(this.#bucket.indexFor(letter).holders);
  }

  /** No family that holds the letter has more words than this. Much quicker than a split. */
  hitCeiling(letter: string): number {
    return this.#bucket.indexFor(letter).heaps.reduce((most, heap) => Math.max(most, this.#countIn(heap)), 0);
  }

  #countIn(set: Int32Array): number {
    const blocks = this.#blocks;
    let count = 0;
    for (let i = 0; i < blocks.length; i += 2) count += countBits(blocks[i + 1]! & set[blocks[i]!]!);
    return count;
  }

  /** Splits the words into families by where the letter stands. The order is unspecified. */
  split(letter: string): Family[] {
    const { holders, first, second } = this.#bucket.indexFor(letter);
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
  keep(letter: string, positions: Positions): Words {
    const { holders, first, second } = this.#bucket.indexFor(letter);
    const blocks = this.#blocks;
    const gathered = GATHERED;
    let end = 0;
    let size = 0;

    for (let i = 0; i < blocks.length; i += 2) {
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
    return new Words(this.#bucket, gathered.slice(0, end), size);
  }

  /** The words at these indexes, which count from 0 in the bucket's order and must ascend. */
  pick(indexes: readonly number[]): Words {
    const picked: number[] = [];
    let size = 0;
    for (let i = 0, index = 0; i < this.#blocks.length && size < indexes.length; i += 2) {
      let kept = 0;
      for (let rest = this.#blocks[i + 1]!; rest !== 0; rest &= rest - 1) {
        if (index++ !== indexes[size]) continue;
        kept |= rest & -rest;
        size++;
      }
      if (kept !== 0) picked.push(this.#blocks[i]!, kept);
    }
    if (size < indexes.length) throw new RangeError(`There is no word ${indexes[size]} among ${this.size}`);
    return new Words(this.#bucket, picked, size);
  }

  /** The words spelled out, in the bucket's order. */
  spell(): string[] {
    const spelled: string[] = [];
    for (let i = 0; i < this.#blocks.length; i += 2) {
      for (let rest = this.#blocks[i + 1]!; rest !== 0; rest &= rest - 1) {
        spelled.push(this.#bucket.spell(this.#blocks[i]! * BLOCK_SIZE + lowestBit(rest)));
      }
    }
    return spelled;
  }
}
