import { Command, InvalidArgumentError } from 'commander';
import { BLANK } from '../../worker/engine/pattern.ts';
import { MAX_WORD_LENGTH } from '../../worker/engine/types.ts';
import { asLink, columnOption, dictionaryOption, upTo, type WordOptions } from '../options.ts';
import { type TypedGame, typedLesson } from './from-guesses.ts';
import { linkedLesson } from './from-link.ts';
import { asHtml } from './html.ts';
import { asJson } from './json.ts';
import type { Lesson } from './lesson.ts';
import { checkReplaceable, writePage } from './page-file.ts';
import { outcomeOf } from './story.ts';
import { asText, outcomeAsText } from './text.ts';

export const explainCommand = new Command('explain')
  .description('go through a game turn by turn, for teachers')
  .argument('[link]', 'the "Link to this game" from the page\'s Share button, in quotes')
  .option('--guesses <letters>', 'with no link: the guesses in order, such as "eta"', guesses)
  .option('--length <number>', 'with --guesses: letters in the word', upTo(MAX_WORD_LENGTH))
  .option('--pattern <pattern>', 'with --guesses: what another program showed last, such as "_e_l"', pattern)
  .addOption(dictionaryOption)
  .addOption(columnOption)
  .option('--html <file>', 'write a page for the projector')
  .option('--full', 'print a long game at full length')
  .option('--json', 'print everything, as JSON')
  .action(explain);

/** Programs print letters with spaces between them, or as Java and Python print a list. */
const AROUND_LETTERS = /[\s,[\]'"]/g;
/** Keeps a combining accent with its letter. */
const BETWEEN_LETTERS = /(?!\p{M})/u;

function guesses(text: string): string[] {
  const letters = text.replace(AROUND_LETTERS, '');
  if (/^(\p{L}\p{M}*)+$/u.test(letters)) return letters.split(BETWEEN_LETTERS);
  throw new InvalidArgumentError(
    `Please give letters from a to z, such as "eta", or those of the list's language.`,
  );
}

function pattern(text: string): string[] {
  const letters = text.replace(AROUND_LETTERS, '').replace(/[-.*?]/g, BLANK);
  if (/^(_|\p{L}\p{M}*)+$/u.test(letters)) return letters.split(BETWEEN_LETTERS);
  throw new InvalidArgumentError('Please give letters, with _ for each blank, such as "_e_l".');
}

type ExplainOptions = TypedGame & WordOptions & { html?: string; full?: boolean; json?: boolean };

async function explain(argument: string | undefined, options: ExplainOptions): Promise<void> {
  const { html, json } = options;
  // --dictionary takes several files, so it also takes a link that comes after them.
  const link = argument ?? options.dictionary?.find(asLink);
  const files = options.dictionary?.filter((file) => !asLink(file));
  const dictionary = files?.length ? files : undefined;

  if (html !== undefined) await checkReplaceable(html);
  const lesson = await lessonFor(link, { ...options, dictionary });
  if (html !== undefined) await writePage(html, await asHtml(lesson));

  const fitsNoWord = lesson.remaining.size === 0;
  if (json) console.log(asJson(lesson));
  else if (html === undefined || fitsNoWord) console.log(asText(lesson, options));
  else if (lesson.verdict) console.log(outcomeAsText(lesson));

  if (!fitsNoWord) return;
  const advice = dictionary
    ? ''
    : 'If the program has other words, please give its word file with --dictionary.';
  throw new Error(`The check failed. ${outcomeOf(lesson)} ${advice}`);
}

function lessonFor(link: string | undefined, options: ExplainOptions): Promise<Lesson> {
  const { guesses, length, pattern } = options;
  if (link === undefined && guesses && (length || pattern)) return typedLesson(options);
  if (link !== undefined && !guesses && !length && !pattern) return linkedLesson(link, options);
  throw new Error(
    'Please give either the link of a game, or --guesses with --length or --pattern. ' +
      'The link is "Link to this game", behind the page\'s button "Share".',
  );
}
