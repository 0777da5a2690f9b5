// Advice for a file whose name has no language code, and whose words seem to need one.
import { parse } from 'node:path';
import usage from '../languages/usage.json' with { type: 'json' };
import type { Spellings } from './5-words.ts';
import { cite, HEADING, type Item } from './item.ts';
import { namesLanguage } from './labels.ts';
import { LETTERS, nameOf } from './language.ts';
import { leadsIn, WITH_ARTICLES } from './leads.ts';
import { isDefaultFile } from './path.ts';

/** Enough to tell a language by, however long the file is. */
const MOST_LINES_TRIED = 1000;

/** A sentence or two, if many lines were skipped that start with the articles of some language. */
export function adviceOnArticles(path: string, { found, skipped }: Spellings): string | undefined {
  const english = leadsIn('en');
  const lines = skipped
    .filter((item) => item.skipped !== HEADING && !english.test(item.word))
    .slice(0, MOST_LINES_TRIED);
  // A clean file is read at every build, and the names of languages are slow to look up.
  if (lines.length === 0) return undefined;

  const candidates = likeliestFirst(path).map((code) => {
    const leads = leadsIn(code);
    return { code, led: lines.filter(({ word }) => leads.test(word)) };
  });
  // The sort is stable, so the likelier wins a tie.
  const [best] = candidates.sort((one, other) => other.led.length - one.led.length);
  const count = best?.led.length ?? 0;
  // An English list may well have a phrase such as `en route`.
  const areMany = count >= Math.min(found.length, 2) && count >= found.length / 10;
  if (!best || count === 0 || !areMany) return undefined;

  const language = nameOf(best.code);
  const example = cite(best.led[0] as Item);
  return `Lines such as ${example} can be played if the list is ${language}: ${renaming(path, best.code)}`;
}

/** A sentence, for a list with letters that English lacks. */
export function adviceOnLetters(path: string, foreign: readonly string[]): string {
  const fitting = Object.keys(LETTERS).filter((tag) => foreign.every((one) => LETTERS[tag]?.includes(one)));
  const code = usage.oftenTaught.find((one) => fitting.some((tag) => tag.startsWith(one)));
  const example = code ? `, as in ${nameWith(path, code)} for ${nameOf(code)}` : '';
  const file = isDefaultFile(path) ? 'the name of a copy, and give that to --dictionary' : "the file's name";
  return `If the list is not English, put its language's two-letter code in ${file}${example}.`;
}

/** `la casa` could be several languages. One that the file is named after comes first. */
function likeliestFirst(path: string): string[] {
  const codes = new Set(
    [...usage.oftenTaught, ...WITH_ARTICLES].filter((one) => WITH_ARTICLES.includes(one)),
  );
  const words = parse(path).name.split(/\P{L}+/u);
  const named = [...codes].filter((code) => words.some((word) => namesLanguage(word, code)));
  return [...named, ...codes];
}

/** The build reads one file, so that file cannot be renamed. */
function renaming(path: string, code: string): string {
  if (!isDefaultFile(path)) return `please name the file ${nameWith(path, code)}`;
  return `please save it as ${nameWith(path, code)}, and give that to "npm start" or "npm run deploy" with --dictionary`;
}

function nameWith(path: string, code: string): string {
  const { name, ext } = parse(path);
  return `${name}.${code}${ext || '.txt'}`;
}
