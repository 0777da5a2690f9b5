import { writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { Command } from 'commander';
import { MAX_WORD_LENGTH } from '../worker/engine/types.ts';
import { asHtml } from './explain/html.ts';
import { asJson } from './explain/json.ts';
import type { Lesson } from './explain/lesson.ts';
import { linkedLesson } from './explain/linked.ts';
import { asText } from './explain/text.ts';
import { type TypedGame, typedGuesses, typedLesson, typedPattern } from './explain/typed.ts';
import { isLink } from './link.ts';
import { dictionaryOption, upTo } from './options.ts';

export const explainCommand = new Command('explain')
  .description('go through a game turn by turn, for teachers')
  .argument('[link]', 'the address of a game, in quotes')
  .option('--guesses <letters>', 'with no link: the guesses in order, such as "eta"', typedGuesses)
  .option('--length <number>', 'with --guesses: letters in the word', upTo(MAX_WORD_LENGTH))
  .option(
    '--pattern <pattern>',
    'with --guesses: what another program showed last, in quotes, such as "_e_l"',
    typedPattern,
  )
  .addOption(dictionaryOption())
  .option('--html <file>', 'write a page for the projector')
  .option('--full', 'print a long game at full length')
  .option('--json', 'print everything, as JSON')
  .action(explain);

interface ExplainOptions extends Partial<TypedGame> {
  dictionary?: string[];
  html?: string;
  full?: boolean;
  json?: boolean;
}

async function explain(link: string | undefined, options: ExplainOptions): Promise<void> {
  const { dictionary = [], html, full = false, json } = options;
  // --dictionary takes several files, so it also takes a link that comes after them.
  const files = dictionary.filter((file) => !isLink(file));
  if (html && files.some((file) => resolve(file) === resolve(html))) {
    throw new Error(`${html} is the word file. Please give --html another name, such as lesson.html.`);
  }

  const lesson = await lessonFor(
    link ?? dictionary.find(isLink),
    options,
    files.length > 0 ? files : undefined,
  );
  if (html !== undefined) await writePage(html, lesson);
  if (json) console.log(JSON.stringify(asJson(lesson)));
  else if (html === undefined) console.log(asText(lesson, { full }));
}

function lessonFor(
  link: string | undefined,
  { guesses, length, pattern }: Partial<TypedGame>,
  files: string[] | undefined,
): Promise<Lesson> {
  if (link === undefined && guesses && (length || pattern))
    return typedLesson({ guesses, length, pattern }, files);
  if (link !== undefined && !guesses && !length && !pattern) return linkedLesson(link, files);
  throw new Error('Please give either the link of a game, or --guesses with --length or --pattern.');
}

async function writePage(path: string, lesson: Lesson): Promise<void> {
  await writeFile(path, await asHtml(lesson)).catch(({ code }: NodeJS.ErrnoException) => {
    throw new Error(
      `Cannot write ${path} (${code}). Please give --html a file in a folder that you can write to.`,
    );
  });
  console.error(`Wrote ${path}. Open it in a browser, and step with the arrow keys.`);
}
