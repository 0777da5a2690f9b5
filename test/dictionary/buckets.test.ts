import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { buildWords } from '../../dictionary/buckets.ts';
import { makeList } from '../../dictionary/word-list.ts';
import { ENGLISH } from '../../worker/engine/alphabet.ts';

const hash = (text) => createHash('sha256').update(text).digest('hex').slice(0, 32);

test('names each bucket by its content, holds it once, and gives it to each list that has it', async () => {
  const { lists, buckets } = await buildWords([
    makeList('week-3', 'en', ['echo', 'cat', 'belt']),
    makeList('es', 'es', ['niño', 'café', 'cat']),
  ]);
  expect([...buckets].map(([name, utf8]) => [name, new TextDecoder().decode(utf8)])).toEqual(
    ['cat\n', 'belt\necho\n', 'café\nniño\n'].map((text) => [hash(text), text]),
  );

  const cat = { length: 3, hash: hash('cat\n'), size: 1 };
  expect(lists).toEqual([
    { name: 'week-3', alphabet: ENGLISH, buckets: [cat, { length: 4, hash: hash('belt\necho\n'), size: 2 }] },
    {
      name: 'es',
      alphabet: {
        language: 'es',
        keys: 'abcdefghijklmnñopqrstuvwxyz',
        accents: { á: 'a', é: 'e', í: 'i', ó: 'o', ú: 'u', ü: 'u' },
      },
      buckets: [cat, { length: 4, hash: hash('café\nniño\n'), size: 2 }],
    },
  ]);
});
