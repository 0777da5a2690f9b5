import { decode } from '../../dictionary/read/1-text.ts';
import { readShape } from '../../dictionary/read/2-shape.ts';
import { spellAll, whyUnplayable } from '../../dictionary/read/5-words.ts';

/** The reader's stages up to the words, with no file. `reasons` says why each skipped line was, by its number. */
export function parse(content, { language = 'en', column } = {}) {
  const { text } = decode(Buffer.from(content), language);
  const { items, shape } = readShape(text, { language, isLanguageNamed: language !== 'en', column });
  const { found, skipped } = spellAll(items, language);
  const cause = whyUnplayable({ found, skipped });
  if (cause) throw new Error(cause);
  const reasons = Object.fromEntries(skipped.map(({ line, skipped }) => [line.number, skipped]));
  return { shape, spellings: found.map(({ spelling }) => spelling), reasons };
}
