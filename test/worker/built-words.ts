// What the Worker imports as `built-words` in these tests, so that they hold whatever engDictionary.txt is.
import { kvEntriesFor, listsOf, madeUpWords } from '../support/words.ts';

/** An isolate stores each bucket once, so each test has a length of its own. */
const entries = await kvEntriesFor(
  listsOf([7, 8, 9, 10, 11, 12, 13].flatMap((length) => madeUpWords(3, length))),
);

export const manifest = JSON.parse(entries.manifest.value);
export const buckets = Object.fromEntries(
  entries.buckets.map(({ key, value }) => [key, async () => ({ default: value })]),
);
