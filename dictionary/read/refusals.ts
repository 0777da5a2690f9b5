// The last look at a reading as a whole. A file is refused if its words may not be the ones that were meant.
import { parse } from 'node:path';
import { lowerCase } from '../../worker/engine/alphabet.ts';
import { adviceOnArticles, adviceOnCode, adviceOnColumn, cite } from './advice.ts';
import { nameOf } from './language.ts';
import { isBeyondAscii } from './looks.ts';
import { lineUnderTitles, TITLE } from './titles.ts';
import type { Reading } from './types.ts';

/** The cause and what to do about it, if the file is to be refused. */
export function whyRefused(reading: Reading): string | undefined {
  return unknownCodePage(reading) ?? noWords(reading) ?? unknownI(reading);
}

/** With no language it was read as Western text, which is right for a `café` or two in an English list. */
function unknownCodePage({ source, codePage, found, skipped }: Reading): string | undefined {
  if (!codePage || source.isLanguageNamed) return undefined;
  const words = [...found, ...skipped.filter((item) => item.skipped !== TITLE)];
  const accented = words.filter(({ word }) => isBeyondAscii(word));
  if (!accented[0] || accented.length <= words.length / 2) return undefined;
  const cause = `it is in a Windows code page, so the letters of ${cite(accented[0])} depend on its language`;
  return `${cause}. Please ${adviceOnCode(source.path)}`;
}

function noWords(reading: Reading): string | undefined {
  const cause = whyNoWords(reading);
  if (!cause) return undefined;
  const advice = adviceOnArticles(reading) ?? adviceOnColumn(reading.columns, reading.source);
  return `${cause}. ${advice ?? 'Please put one word on each line'}`;
}

function whyNoWords({ found, skipped }: Reading): string | undefined {
  if (found[0]) {
    const line = lineUnderTitles(found, skipped);
    return (
      line &&
      `only titles such as ${cite(found[0])} could be played. Lines such as ${cite(line)} are not one word`
    );
  }
  const flawed = skipped.find((item) => item.skipped !== TITLE);
  if (flawed) return `no line is a word. One is ${cite(flawed)}, ${flawed.skipped}`;
  return skipped[0] ? `it has a header or title, ${cite(skipped[0])}, and no words` : 'it is empty';
}

/** `tr.txt` may be Turkish, or English words that start with tr. That matters only for I, which is ı in Turkish. */
function unknownI({ source: { path, language }, found }: Reading): string | undefined {
  const { name, ext } = parse(path);
  if (name.toLowerCase() !== language || lowerCase('I', language) === 'i') return undefined;
  const doubtful = found.find(({ word }) => word.includes('I'));
  if (!doubtful || found.some(({ word }) => isBeyondAscii(word))) return undefined;
  const names = `${name}.en${ext || '.txt'} if it is English, or words.${language}${ext || '.txt'} if it is ${nameOf(language)}`;
  return `the capital I in ${cite(doubtful)} could be i or ı. Please name the file ${names}`;
}
