import { writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { printable } from '../../worker/contract/text.ts';
import { BLANK } from '../../worker/engine/pattern.ts';
import { MAX_WORD_LENGTH } from '../../worker/engine/types.ts';
import { asLink, columnOption, dictionaryOption, upTo, type WordOptions } from '../options.ts';
import { asHtml } from './html.ts';
import { asJson } from './json.ts';
import { type Lesson, linkedLesson, type TypedGame, typedLesson } from './lesson.ts';
import { asText, outcomeAsText } from './text.ts';

export const explainCommand = new Command('explain')
  .description('go through a game turn by turn, for teachers')
  .argument('[link]', 'the address of a game, in quotes')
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

async function explain(link: string | undefined, options: ExplainOptions): Promise<void> {
  const { dictionary = [], html, json } = options;
  // --dictionary takes several files, so it also takes a link that comes after them.
  const files = dictionary.filter((file) => !asLink(file));
  if (html && files.some((file) => resolve(file) === resolve(html))) {
    throw new Error(`${html} is the word file. Please give --html another name, such as lesson.html.`);
  }
  const lesson = await lessonFor(link ?? dictionary.find(asLink), {
    ...options,
    dictionary: files[0] ? files : undefined,
  });

  const last = lesson.remaining.size === 0 ? lesson.steps.at(-1) : undefined;
  if (html !== undefined && !last) await writePage(html, lesson);
  if (json) console.log(asJson(lesson));
  if (last) {
    throw new Error(
      `No word of the list "${lesson.list}" fits ${last.pattern} after guess ${last.number}, "${last.letter}".
      Either that answer is wrong, or the program has other words: please give its word file with --dictionary.
      ${lesson.verdict?.notes.join(' ')} ${html === undefined ? '' : 'No page was written.'}`,
    );
  }
  if (!json && html === undefined) console.log(asText(lesson, options));
  else if (!json && lesson.verdict) console.log(outcomeAsText(lesson));
}

function lessonFor(link: string | undefined, options: ExplainOptions): Promise<Lesson> {
  const { guesses, length, pattern } = options;
  if (link === undefined && guesses && (length || pattern)) return typedLesson(options);
  if (link !== undefined && !guesses && !length && !pattern) return linkedLesson(link, options);
  throw new Error('Please give either the link of a game, or --guesses with --length or --pattern.');
}

async function writePage(path: string, lesson: Lesson): Promise<void> {
  await writeFile(path, await asHtml(lesson)).catch(({ code }: NodeJS.ErrnoException) => {
    throw new Error(
      `Cannot write ${path} (${code}). Please give --html a file in a folder that you can write to.`,
    );
  });
  console.error(printable(`Wrote ${path}. Open it in a browser, and step with the arrow keys.`));
}
