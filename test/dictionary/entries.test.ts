import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { makeList } from '../../dictionary/word-list.ts';
import { ENGLISH } from '../../worker/engine/alphabet.ts';
import { kvEntriesFor } from '../support/words.ts';

const hash = (text) => createHash('sha256').update(text).digest('hex').slice(0, 32);

test('keys each bucket by length and content, once, and names it in each list that has it', async () => {
  const { buckets, manifest } = await kvEntriesFor([
    makeList('week-3', 'en', ['echo', 'cat', 'belt']),
    makeList('es', 'es', ['niño', 'café', 'cat']),
  ]);
  expect(buckets).toEqual([
    { key: `v1:bucket:3:${hash('cat\n')}`, value: 'cat\n' },
    { key: `v1:bucket:4:${hash('belt\necho\n')}`, value: 'belt\necho\n' },
    { key: `v1:bucket:4:${hash('café\nniño\n')}`, value: 'café\nniño\n' },
  ]);

  const cat = { length: 3, hash: hash('cat\n'), size: 1 };
  expect(manifest.key).toBe('v2:manifest');
  expect(JSON.parse(manifest.value)).toEqual({
    format: 2,
    lists: [
      {
        name: 'week-3',
        alphabet: ENGLISH,
        buckets: [cat, { length: 4, hash: hash('belt\necho\n'), size: 2 }],
      },
      {
        name: 'es',
        alphabet: {
          language: 'es',
          keys: 'abcdefghijklmnñopqrstuvwxyz',
          accents: { á: 'a', é: 'e', í: 'i', ó: 'o', ú: 'u', ü: 'u' },
        },
        buckets: [cat, { length: 4, hash: hash('café\nniño\n'), size: 2 }],
      },
    ],
  });
});
