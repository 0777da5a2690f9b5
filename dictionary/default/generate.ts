import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { cuss } from 'cuss';
import { looksInflected } from './inflection.ts';
import { scowlWords } from './scowl.ts';

const require = createRequire(import.meta.url);

const COMMON_SIZE = 35;

/** The lists in this folder that correct the inflection rule and the public lists of profanity. */
export type Labels = Record<'lookalikes' | 'oddities' | 'blocked' | 'allowed', Set<string>>;

function readList(name: keyof Labels): Set<string> {
  const text = readFileSync(new URL(`${name}.txt`, import.meta.url), 'utf8');
  return new Set(text.replaceAll(/^#.*/gm, '').match(/\S+/g));
}

export function readLabels(): Labels {
  return {
    lookalikes: readList('lookalikes'),
    oddities: readList('oddities'),
    blocked: readList('blocked'),
    allowed: readList('allowed'),
  };
}

const profane = new Set<string>([
  // cuss rates 0 the words that are offensive only in some contexts, such as "banana".
  ...Object.keys(cuss).filter((word) => cuss[word] !== 0),
  ...require('naughty-words/en.json'),
]);

/** The common base words, sorted, split into those of the default list and those unfit for children. */
export function chooseWords(labels: Labels): { words: string[]; unfit: string[] } {
  const { lookalikes, oddities, blocked, allowed } = labels;
  const isBase = (word: string): boolean =>
    lookalikes.has(word) || !(looksInflected(word) || oddities.has(word));
  const isUnfit = (word: string): boolean => blocked.has(word) || (profane.has(word) && !allowed.has(word));

  const baseWords = [...scowlWords(COMMON_SIZE)].filter(isBase).sort();
  return { words: baseWords.filter((word) => !isUnfit(word)), unfit: baseWords.filter(isUnfit) };
}
