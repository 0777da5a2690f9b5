// How lists and buckets are described and stored. dictionary/buckets.ts makes them, and the Worker reads them.
import * as z from 'zod';
import { type Alphabet, ENGLISH, MAX_KEYS } from '../engine/alphabet.ts';
import { MAX_WORD_LENGTH } from '../engine/types.ts';

/** Earlier releases named their lists in a manifest in KV. It is still read, and never written. */
export const MANIFEST_FORMAT = 2;
/** The first of these that KV has is the one that counts. */
export const MANIFEST_KEYS = ['v2:manifest', 'v1:manifest'];

/** The most words that the lists of one build may hold, so that an isolate can keep them in memory. */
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

/** The first is the default. */
export type Lists = [StoredList, ...StoredList[]];

const Format2Manifest = z.object({
  format: z.literal(MANIFEST_FORMAT),
  lists: z.array(StoredList).min(1),
  /** Set if the lists are only a copy of what some build held, and so were loaded by nobody. */
  built: z.boolean().optional(),
});

/** Format 1 held one list, in the letters a to z. */
const Format1Manifest = z.object({ format: z.literal(1), buckets: Buckets }).transform(
  ({ buckets }): z.infer<typeof Format2Manifest> => ({
    format: MANIFEST_FORMAT,
    lists: [{ name: DEFAULT_LIST, alphabet: ENGLISH, buckets }],
  }),
);

export const Manifest = Format2Manifest.or(Format1Manifest);

/** A bucket's key names its content, so a new word list never overwrites the words of a running game. */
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
