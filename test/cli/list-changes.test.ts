import { expect, test } from 'vitest';
import { listChanges } from '../../cli/list-changes.ts';
import { buildEntries } from '../../dictionary/entries.ts';
import { makeList } from '../../dictionary/list.ts';

async function manifestOf(lists) {
  const made = Object.entries(lists).map(([name, words]) => makeList(name, 'en', words));
  return (await buildEntries(made)).manifest.value;
}

test('names each list that is added, changed, kept or removed, and the default', async () => {
  const live = await manifestOf({ pets: ['cat'], farm: ['cow'], sea: ['cod', 'eel'] });
  const next = await manifestOf({ birds: ['owl'], pets: ['dog'], farm: ['cow'] });
  expect(listChanges(live, next).split('\n')).toEqual([
    'Will add the list birds (1 word).',
    'Will change the list pets (1 word).',
    'Will keep the list farm (1 word).',
    'Will remove the list sea (2 words).',
    'A game that names no list will use birds.',
  ]);
});

test('a format-1 manifest is the one list english', async () => {
  const next = await manifestOf({ english: ['cat'] });
  const live = JSON.stringify({ format: 1, buckets: JSON.parse(next).lists[0].buckets });
  expect(listChanges(live, next)).toBe('Will keep the list english (1 word).');
});

test.each(['', '{', '{"format":3}'])('a live manifest of %j is said to be unreadable', async (live) => {
  expect(listChanges(live, await manifestOf({ pets: ['cat'] }))).toMatch(
    /cannot be read.*\nWill add the list pets/,
  );
});
