// A lesson for the terminal.
import { incorrectOf } from '../../worker/engine/pattern.ts';
import { patternAfter, type Step, spellSome } from '../../worker/engine/walk.ts';
import { counted, printable, spaced } from '../text.ts';
import { familiesToShow, type Lesson, resultOf } from './lesson.ts';
import { familiesLeftOut, HOW_IT_PLAYS, keptLabel, outcomeOf, punchlineOf, reasonFor } from './story.ts';

const SCREEN = { lines: 36, columns: 80 };
const MANY_FAMILIES = 15;
const FEW_FAMILIES = 5;
const SAMPLES = 4;
const MOST_REMAINING = 300;

/** The table's note on a turn that did not keep a largest family. */
const SMALLER_KEPT: Partial<Record<Lesson['opponent'], string>> = { hard: 'Its choice', program: 'Fault' };

export function asText(lesson: Lesson, { full }: { full: boolean }): string {
  const turns = full ? withFamilies(lesson, MANY_FAMILIES) : toFitScreen(lesson);
  return [opening(lesson), turns, ending(lesson, full ? Infinity : MOST_REMAINING)]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}

function opening({ start, opponent, game }: Lesson): string[] {
  const lines = [`Starting with ${counted(start.size, 'word')} of ${counted(start.length, 'letter')}.`];
  if (game?.avoid.length) lines.push(printable(`The game leaves out ${game.avoid.join(', ')}.`));
  if (game) lines.push(HOW_IT_PLAYS[opponent]);
  return lines;
}

/** The longer the game, the less is said of each turn. */
function toFitScreen(lesson: Lesson): string[] {
  for (const families of [MANY_FAMILIES, FEW_FAMILIES]) {
    const lines = withFamilies(lesson, families);
    if (lines.length <= SCREEN.lines) return lines;
  }
  return [...asTable(lesson), 'To see the families of each turn, add --full or --html lesson.html.'];
}

function withFamilies(lesson: Lesson, families: number): string[] {
  return lesson.steps.flatMap((step) => ['', ...familiesOf(lesson, step, families)]).slice(1);
}

function familiesOf(lesson: Lesson, step: Step, families: number): string[] {
  const shown = familiesToShow(step, { families, samples: SAMPLES });
  const lines = [`Guess "${step.letter}" makes ${counted(step.families.length, 'family', 'families')}:`];
  for (const { pattern, size, isKept, samples } of shown) {
    const mark = isKept ? `${keptLabel(lesson)} >` : '      ';
    const count = String(size).padStart(String(lesson.start.size).length);
    lines.push(
      `${mark} ${spaced(pattern)}   ${count}   ${samples.join(', ')}${size > SAMPLES ? ', ...' : ''}`,
    );
  }
  const leftOut = familiesLeftOut(step, shown);
  if (leftOut) lines.push(`       ${leftOut}`);
  if (!step.isLargest && lesson.opponent !== 'easy') lines.push(reasonFor(lesson, step));
  const incorrect = incorrectOf(step.before.alphabet, step.turns).join(' ') || 'none';
  return [...lines, `The player sees ${spaced(patternAfter(step))}, and incorrect letters: ${incorrect}`];
}

function asTable(lesson: Lesson): string[] {
  const heading = 'The player sees';
  const width = Math.max(heading.length, 2 * lesson.start.length - 1);
  const row = (guess: string, pattern: string, counts: (string | number | undefined)[], note = ''): string =>
    `${guess.padEnd(13)}${pattern.padEnd(width)}${counts.map((count) => `${count}`.padStart(10)).join('')}  ${note}`.trimEnd();

  return [
    row('Guess', heading, ['Families', 'Largest', 'Left']),
    ...lesson.steps.map((step, n) =>
      row(
        `${String(n + 1).padStart(2)}  ${step.letter}  ${resultOf(step)}`,
        spaced(patternAfter(step)),
        [step.families.length, step.families[0]?.size, step.kept.size],
        step.isLargest ? '' : SMALLER_KEPT[lesson.opponent],
      ),
    ),
  ];
}

function ending(lesson: Lesson, most: number): string[] {
  const { size, length } = lesson.remaining;
  // Too many to read are better served by a few lines than by a screenful.
  const perLine = Math.floor(SCREEN.columns / (length + 2));
  const words = spellSome(lesson.remaining, size > most ? 5 * perLine : size);
  const lines = [outcomeOf(lesson), punchlineOf(lesson)].map(printable);
  for (let n = 0; n < words.length; n += perLine) lines.push(`  ${words.slice(n, n + perLine).join('  ')}`);
  if (size > words.length)
    lines.push(`  and ${counted(size - words.length, 'other')}. To list them all, add --full.`);
  return lines;
}
