import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { buildEntries, byLength } from '../../dictionary/entries.ts';

const hash = (text) => createHash('sha256').update(text).digest('hex').slice(0, 32);

test('groups words by length, shortest first', () => {
  expect([...byLength(['belt', 'cat', 'echo'])]).toEqual([
    [3, ['cat']],
    [4, ['belt', 'echo']],
  ]);
});

test('keys each bucket by format, length and content, and lists them in the manifest', async () => {
  const { buckets, manifest } = await buildEntries(['belt', 'cat', 'echo']);
  expect(buckets).toEqual([
    { key: `v1:bucket:3:${hash('cat\n')}`, value: 'cat\n' },
    { key: `v1:bucket:4:${hash('belt\necho\n')}`, value: 'belt\necho\n' },
  ]);
  expect(manifest.key).toBe('v1:manifest');
  expect(JSON.parse(manifest.value)).toEqual({
    format: 1,
    buckets: [
      { length: 3, hash: hash('cat\n'), size: 1 },
      { length: 4, hash: hash('belt\necho\n'), size: 2 },
    ],
  });
});
