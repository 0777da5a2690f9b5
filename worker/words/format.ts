// What KV holds. The build in dictionary/ writes it, and store.ts reads it.
import * as z from 'zod';
import { MAX_WORD_LENGTH } from '../engine/types.ts';

export const WORDS_FORMAT = 1;
export const MANIFEST_KEY = `v${WORDS_FORMAT}:manifest`;

/** The most words that a word list may hold, so that an isolate can keep all of them in memory. */
export const MAX_WORDS = 500_000;

export const BucketRef = z.object({
  length: z.int().min(1).max(MAX_WORD_LENGTH),
  hash: z.string().regex(/^[0-9a-f]{32}$/),
});
export type BucketRef = z.infer<typeof BucketRef>;

export const Manifest = z.object({
  format: z.literal(WORDS_FORMAT),
  buckets: z.array(BucketRef.extend({ size: z.int().positive() })).min(1),
});
export type Manifest = z.infer<typeof Manifest>;

/** A bucket's key names its content, so a new word list never overwrites the words of a running game. */
export function bucketKey({ length, hash }: BucketRef): string {
  return `v${WORDS_FORMAT}:bucket:${length}:${hash}`;
}

/** The first 128 bits of the SHA-256, in hex. */
export async function hashOf(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes), 0, 16);
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
