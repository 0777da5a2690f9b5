// What KV holds. dictionary/entries.ts makes it, and store.ts reads it.
import * as z from 'zod';
import { type Alphabet, ENGLISH, MAX_KEYS } from '../engine/alphabet.ts';
import { MAX_WORD_LENGTH } from '../engine/types.ts';

export const MANIFEST_FORMAT = 2;
/** Each format has a key of its own, so that an earlier release goes on reading its own manifest. */
export const MANIFEST_KEY = `v${MANIFEST_FORMAT}:manifest`;
export const FORMAT_1_MANIFEST_KEY = 'v1:manifest';
/** The first of these that KV has is the one that counts. */
export const MANIFEST_KEYS = [MANIFEST_KEY, FORMAT_1_MANIFEST_KEY];

/** The most words that all the lists may hold together, so that an isolate can keep them in memory. */
export const MAX_WORDS = 500_000;
export const MAX_LISTS = 30;

/** The name of the list that ships, and of any list from before lists had names. */
export const DEFAULT_LIST = 'english';

export interface BucketRef {
  readonly length: number;
  readonly hash: string;
}

/** All that a game needs of its word list. It keeps its own copy, and so outlives the list. */
export interface WordSource {
  readonly list: string;
  readonly alphabet: Alphabet;
  /** With the game's length, this names its bucket. */
  readonly bucketHash: string;
}

const StoredBucket = z.object({
  length: z.int().min(1).max(MAX_WORD_LENGTH),
  hash: z.string().regex(/^[0-9a-f]{32}$/),
  size: z.int().positive(),
});
export type StoredBucket = z.infer<typeof StoredBucket>;

const Buckets = z.array(StoredBucket).min(1);

const StoredList = z.object({
  name: z.string().min(1),
  alphabet: z.object({
    language: z.string().regex(/^[a-z]{2}$/),
    keys: z.string().min(1).max(MAX_KEYS),
    accents: z.record(z.string(), z.string()),
  }),
  buckets: Buckets,
});
export type StoredList = z.infer<typeof StoredList>;

export function wordsIn({ buckets }: StoredList): number {
  return buckets.reduce((sum, { size }) => sum + size, 0);
}

const Manifest = z.object({
  format: z.literal(MANIFEST_FORMAT),
  /** The first is the default. */
  lists: z.tuple([StoredList], StoredList),
  /** Set if the Worker is to play its built words. The lists are then only for a release that has none. */
  built: z.boolean().optional(),
});
export type Manifest = z.infer<typeof Manifest>;

/** Reads format 1, which held one list in the letters a to z, as today's format. */
const Format1Manifest = z.object({ format: z.literal(1), buckets: Buckets }).transform(
  ({ buckets }): Manifest => ({
    format: MANIFEST_FORMAT,
    lists: [{ name: DEFAULT_LIST, alphabet: ENGLISH, buckets }],
  }),
);

export const AnyManifest = Manifest.or(Format1Manifest);

/**
 * A bucket's key names its content, so a new word list never overwrites the words of a running game. Both
 * formats of manifest name the same kind of bucket.
 */
export function bucketKey({ length, hash }: BucketRef): string {
  return `v1:bucket:${length}:${hash}`;
}

/** The first 128 bits of the SHA-256, in hex. */
export async function hashOf(bytes: Uint8Array): Promise<string> {
  const digest = new Uint8Array(
    await crypto.subtle.digest('SHA-256', bytes as Uint8Array<ArrayBuffer>),
    0,
    16,
  );
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
