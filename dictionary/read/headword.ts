// From a cell to the one word that it stands for. Each function returns the cell as it is, unless one word is left.
import usage from '../languages/usage.json' with { type: 'json' };
import { isLetters } from './looks.ts';
import type { Shorten } from './types.ts';

type ByLanguage = Record<string, string | undefined>;
const ARTICLES: ByLanguage = usage.articles;
const VERB_MARKERS: ByLanguage = usage.verbMarkers;
const ALL_ARTICLES = Object.values(usage.articles).join(' ');

/** Between an apostrophe and its word there need be no space. */
const GAP = "(?:\\s+|(?<=['’ʼ]))";
const IN_BRACKETS = /\([^()]*\)|\[[^[\]]*\]/g;
const OTHER_FORMS = /[,;/].*/s;
const PUNCTUATION_AT_ENDS = /^[\s?!¿¡]+|[\s?!¿¡]+$/g;

/** For a plain list, where only an article is dropped. English keeps its own, as `a lot` is a spelling word. */
export function nounsIn(language: string): Shorten {
  const articles = ARTICLES[language];
  if (!articles || language === 'en') return (cell) => cell;
  const article = new RegExp(`^${anyOf(articles)}${GAP}(?=[\\p{L}\\p{M}]+$)`, 'iu');
  return (cell) => cell.replace(article, '');
}

/** For a table, where `to jump`, `der Tisch, -e` and `¿dónde?` give one word each. */
export function headwordsIn(language: string): Shorten {
  const leads = leadsIn(language);
  const articles = new Set(articlesIn(language).split(' '));
  return (cell) => {
    // Unicode counts the apostrophe of `lʼeau` as a letter.
    if (isLetters(cell) && !cell.includes('ʼ')) return cell;
    const entry = cell.replace(IN_BRACKETS, '').trim();
    const forms = entry.replace(leads, '');
    const firstForm = forms.replace(OTHER_FORMS, '');
    const word = firstForm.replace(PUNCTUATION_AT_ENDS, '');
    // `un/a amigo/a` must not be cut down to its article. What follows a lead, as in `to die, died`, is no article.
    const isCutFromStart = forms === entry && firstForm !== forms;
    const isCutToArticle = isCutFromStart && articles.has(word.toLowerCase().normalize());
    return isLetters(word) && !isCutToArticle ? word : cell;
  };
}

/** A list may be English only for want of a code, so any language's articles count there. */
function articlesIn(language: string): string {
  const own = language === 'en' ? undefined : ARTICLES[language];
  return own ?? ALL_ARTICLES;
}

/** Matches a cell that is only an article, or several joined as in `el/la`. */
export function loneArticleIn(language: string): RegExp {
  const article = anyOf(articlesIn(language));
  return new RegExp(`^(?:${article}\\s*/\\s*)*${article}$`, 'iu');
}

/** Matches an article, infinitive marker or reflexive pronoun, or several joined as in `el/la estudiante`. */
export function leadsIn(language: string): RegExp {
  const words = [ARTICLES[language], VERB_MARKERS[language]].filter(Boolean).join(' ');
  if (!words) return /(?!)/;
  const lead = anyOf(words);
  return new RegExp(`^(?:${lead}\\s*[/,]\\s*)*${lead}${GAP}(?=[\\p{L}¿¡])`, 'iu');
}

/** A Mac may save an accent apart from its letter, and a word processor curls an apostrophe. */
function anyOf(words: string): string {
  const forms = new Set(`${words} ${words.normalize('NFD')}`.split(' '));
  return `(?:${[...forms].join('|').replaceAll("'", "['’ʼ]")})`;
}
