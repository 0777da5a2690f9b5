// The small words that lead a vocabulary entry: articles, infinitive markers and reflexive pronouns.
import usage from '../languages/usage.json' with { type: 'json' };

type ByLanguage = Record<string, string | undefined>;
const ARTICLES: ByLanguage = usage.articles;
const VERB_MARKERS: ByLanguage = usage.verbMarkers;

const ALL_ARTICLES = new Set(Object.values(usage.articles).join(' ').split(' '));
const NOTHING = /(?!)/;
/** Between an apostrophe and its word there need be no space. */
const GAP = "(?:\\s+|(?<=['’ʼ]))";

/** Matches an article before one word, in any list. English keeps its own, as `a lot` is on many a spelling list. */
export function articleIn(language: string): RegExp {
  const articles = language !== 'en' && ARTICLES[language];
  return articles ? new RegExp(`^${anyOf(articles)}${GAP}(?=[\\p{L}\\p{M}]+$)`, 'iu') : NOTHING;
}

/** Matches what leads a table's cell: one small word, or several joined as in `el/la estudiante`. */
export function leadsIn(language: string): RegExp {
  const words = [ARTICLES[language], VERB_MARKERS[language]].filter(Boolean).join(' ');
  if (!words) return NOTHING;
  const lead = anyOf(words);
  return new RegExp(`^(?:${lead}\\s*[/,]\\s*)*${lead}${GAP}(?=[\\p{L}¿¡])`, 'iu');
}

export function isArticleSomewhere(word: string): boolean {
  return ALL_ARTICLES.has(word.toLowerCase().normalize());
}

/** The languages that have articles in the table. */
export const WITH_ARTICLES = Object.keys(ARTICLES);

/** A Mac may save an accent apart from its letter, and a word processor curls an apostrophe. */
function anyOf(words: string): string {
  const forms = new Set(`${words} ${words.normalize('NFD')}`.split(' '));
  return `(?:${[...forms].join('|').replaceAll("'", "['’ʼ]")})`;
}
