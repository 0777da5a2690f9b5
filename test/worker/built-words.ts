// What the Worker imports as `built-words` in these tests, so that they hold whatever is in dictionary/.
import { buildWords } from '../../dictionary/buckets.ts';

export const lists = [];
export const buckets = {};

/** Gives the Worker these lists in place of those that it had, as a deploy does. Returns them as it has them. */
export async function deploy(wordLists) {
  const built = await buildWords(wordLists);
  lists.splice(0, Infinity, ...built.lists);
  for (const hash of Object.keys(buckets)) delete buckets[hash];
  for (const [hash, utf8] of built.buckets) buckets[hash] = async () => ({ default: utf8.buffer });
  return built.lists;
}
