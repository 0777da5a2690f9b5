import { read, sourceOf } from '../../dictionary/read/index.ts';

/** The reader's steps, with no file. `reasons` says why each skipped line was, by its number. */
export function parse(
  content,
  { language, name = language ? `a.${language}.txt` : 'a.txt', ...options } = {},
) {
  const { found, skipped } = read(Buffer.from(content), sourceOf(name, options));
  const reasons = Object.fromEntries(skipped.map(({ line, skipped }) => [line.number, skipped]));
  return { spellings: found.map(({ spelling }) => spelling), reasons };
}

export const wordsOf = (content, options) => parse(content, options).spellings.join(' ');
