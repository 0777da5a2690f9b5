// The parts of messages that say where a fault is, and what to do. All advice must work where it is given.
import { parse } from 'node:path';
import { quoted } from '../../worker/contract/text.ts';
import usage from '../languages/usage.json' with { type: 'json' };
import { leadsIn } from './headword.ts';
import { languageSpelledBy, namesLanguage } from './labels.ts';
import { LETTERS, nameOf, scriptOf, usualScriptOf } from './language.ts';
import { isBare, isCapitalised } from './looks.ts';
import { isDefaultFile, wordsInName } from './path.ts';
import { TITLE } from './titles.ts';
import type { Columns, Item, Reading, Source } from './types.ts';

/** Enough to tell a language by, however long the file is. */
const MOST_LINES_TRIED = 1000;

/** Such as `"x-ray" (line 3)`. */
export function cite({ line: { number, text } }: Pick<Item, 'line'>): string {
  return number === undefined ? quoted(text) : `${quoted(text)} (line ${number})`;
}

/** A sentence, if another column could be played. With no flag, only a header makes the lesser column play. */
export function adviceOnColumn(columns: Columns | undefined, { isBuilt }: Source): string | undefined {
  if (!columns?.secondBest || (isBuilt && columns.chosenBy)) return undefined;
  const { played, secondBest, lesser } = columns;
  // One label with an empty cell beside it is no header.
  const heading = `head it "Word", and head column ${played} "Clue"`;
  const withoutFlag = secondBest === lesser?.column ? heading : 'make it the first';
  return `To play column ${secondBest}, ${isBuilt ? withoutFlag : `give --column ${secondBest}`}`;
}

/** A sentence, if the name has no code and many skipped lines start with the articles of some language. */
export function adviceOnArticles({ source, found, skipped }: Reading): string | undefined {
  if (source.isLanguageNamed) return undefined;
  const english = leadsIn('en');
  const lines = skipped
    .slice(0, MOST_LINES_TRIED)
    .filter((item) => item.skipped !== TITLE && !english.test(item.word));
  const candidates = [...new Set([...usage.oftenTaught, ...Object.keys(usage.articles)])]
    .filter((code) => code in usage.articles)
    .map((code) => ({ code, leads: leadsIn(code) }))
    .map(({ code, leads }) => ({ code, led: lines.filter(({ word }) => leads.test(word)) }));

  const most = Math.max(...candidates.map(({ led }) => led.length));
  // An English list may well have a phrase such as `en route`.
  if (most === 0 || most < Math.min(found.length, 2) || most < found.length / 10) return undefined;
  // `la casa` could be several languages.
  const best = candidates.filter(({ led }) => led.length === most);
  const { code, led } =
    best.find((one) => isNamedAfter(source.path, one.code)) ?? (best[0] as (typeof best)[0]);
  const way = renaming(source.path, code);
  return `Lines such as ${cite(led[0] as Item)} can be played if the list is ${nameOf(code)}: please ${way}`;
}

/** A sentence, if a word such as `Montag` was taken for a title because the lines around it have articles. */
export function adviceOnTitle({ found, skipped }: Reading): string | undefined {
  const title = skipped.find(
    (item) => item.skipped === TITLE && isCapitalised(item.word) && isBare(item.line.text.trim()),
  );
  const lostArticle = ({ line, cell }: Item): boolean => cell === line.text.trim() && !/^\d/.test(cell);
  if (!title || !found.some(lostArticle)) return undefined;
  return `To have a line such as ${cite(title)} played, write it in lower case, or with its article`;
}

/** Words that follow "Please". The example is the language that the name spells out, or else one with these letters. */
export function adviceOnCode(path: string, letters: readonly string[] = []): string {
  const tags = Object.keys(LETTERS).filter((tag) => letters.every((one) => LETTERS[tag]?.includes(one)));
  const fitting = usage.oftenTaught.filter((code) => tags.some((tag) => tag.startsWith(code)));
  // `greek-myths.txt`, in Latin letters, is not Greek.
  const hasScript = (code: string): boolean => letters.every((one) => scriptOf(one) === usualScriptOf(code));
  const spelled = languagesInName(path).find((code) => code !== 'en' && hasScript(code));
  const code = fitting.find((one) => isNamedAfter(path, one)) ?? spelled ?? fitting[0] ?? 'es';
  return `put its language's two-letter code in its name: for ${nameOf(code)}, ${renaming(path, code)}`;
}

/** `French verbs.txt` gives `fr`. */
export function languagesInName(path: string): string[] {
  return wordsInName(path).flatMap((word) => languageSpelledBy(word) ?? []);
}

function isNamedAfter(path: string, code: string): boolean {
  return wordsInName(path).some((word) => namesLanguage(word, code));
}

/** engDictionary.txt is found by its name, so that name cannot take a code. */
export function renaming(path: string, code: string): string {
  if (isDefaultFile(path)) return `move the file to dictionary/lists/words.${code}.txt`;
  const { name, ext } = parse(path);
  return `name the file ${name}.${code}${ext || '.txt'}`;
}
