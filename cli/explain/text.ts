// A lesson for the terminal.
import { counted, printable, spaced } from '../../worker/contract/text.ts';
import type { Lesson } from './lesson.ts';
import { familiesToShow, HOW_IT_PLAYS, outcomeOf, punchlineOf, reasonFor } from './story.ts';
import { type Step, spellSome } from './walk.ts';

const SCREEN = { lines: 36, columns: 80 };
const MANY_FAMILIES = 15;
const FEW_FAMILIES = 5;
const SAMPLES = 4;
const MOST_REMAINING = 300;

/** The table's note on a turn that did not keep a largest family. */
const SMALLER_KEPT: Partial<Record<Lesson['opponent'], string>> = { hard: 'Its choice', program: 'Fault' };

/** Unless it is `full`, the longer the game, the less is said of each turn. */
export function asText(lesson: Lesson, { full }: { full?: boolean }): string {
  const turns = [MANY_FAMILIES, FEW_FAMILIES]
    .map((families) => lesson.steps.flatMap((step) => ['', ...familiesOf(lesson, step, families)]))
    .find((lines) => full || lines.length <= SCREEN.lines + 1);
  const remaining = remainingOf(lesson, full ? Infinity : MOST_REMAINING);
  return [...opening(lesson), ...(turns ?? asTable(lesson)), '', outcomeAsText(lesson), ...remaining].join(
    '\n',
  );
}

export function outcomeAsText(lesson: Lesson): string {
  return [printable(outcomeOf(lesson)), ...(lesson.verdict?.notes ?? [])].join('\n');
}

function opening({ start, opponent, game }: Lesson): string[] {
  const lines = [`Starting with ${counted(start.size, 'word')} of ${counted(start.length, 'letter')}.`];
  if (game?.avoid.length) lines.push(printable(`The game leaves out ${game.avoid.join(', ')}.`));
  if (game) lines.push(HOW_IT_PLAYS[opponent]);
  return lines;
}

function familiesOf(lesson: Lesson, step: Step, most: number): string[] {
  const { families, leftOut } = familiesToShow(lesson, step, { families: most, words: SAMPLES });
  const lines = [`Guess "${step.letter}" makes ${counted(step.families.length, 'family', 'families')}:`];
  for (const { mark, pattern, size, words, isSample } of families) {
    const count = String(size).padStart(String(lesson.start.size).length);
    lines.push(
      `${mark ? `${mark} >` : '      '} ${spaced(pattern)}   ${count}   ${words.join(', ')}${isSample ? ', ...' : ''}`,
    );
  }
  if (leftOut) lines.push(`       ${leftOut}`);
  if (step.shortfall > 0 && lesson.opponent !== 'easy') lines.push(`${reasonFor(lesson, step)}`);
  const incorrect = step.incorrect.join(' ') || 'none';
  return [...lines, `The player sees ${spaced(step.pattern)}, and incorrect letters: ${incorrect}`];
}

function asTable({ start, steps, opponent }: Lesson): string[] {
  const heading = 'The player sees';
  const width = Math.max(heading.length, 2 * start.length - 1);
  const row = (guess: string, pattern: string, counts: unknown[], note = ''): string =>
    `${guess.padEnd(13)}${pattern.padEnd(width)}${counts.map((count) => `${count}`.padStart(10)).join('')}  ${note}`.trimEnd();

  const rows = steps.map(({ number, letter, result, pattern, families, kept, shortfall }) => {
    const guess = `${String(number).padStart(2)}  ${letter}  ${result}`;
    const counts = [families.length, families[0]?.size, kept.size];
    return row(guess, spaced(pattern), counts, shortfall > 0 ? SMALLER_KEPT[opponent] : '');
  });
  const advice = 'To see the families of each turn, add --full or --html lesson.html.';
  return ['', row('Guess', heading, ['Families', 'Largest', 'Left']), ...rows, advice];
}

function remainingOf(lesson: Lesson, most: number): string[] {
  const { size, length } = lesson.remaining;
  // Too many to read are better served by a few lines than by a screenful.
  const perLine = Math.floor(SCREEN.columns / (length + 2));
  const words = spellSome(lesson.remaining, size > most ? 5 * perLine : size);
  const lines = [punchlineOf(lesson)];
  for (let n = 0; n < words.length; n += perLine) lines.push(`  ${words.slice(n, n + perLine).join('  ')}`);
  if (size > words.length)
    lines.push(`  and ${counted(size - words.length, 'other')}. To list them all, add --full.`);
  return lines;
}
