// A lesson for the terminal.
import { counted, listed, printable, spaced } from '../../worker/contract/text.ts';
import type { Lesson } from './lesson.ts';
import { MANNERS } from './opponents.ts';
import { familiesToShow, isTie, outcomeOf, ownRuleFor, punchlineOf, reasonFor } from './story.ts';
import { type Step, spellSome } from './walk.ts';

const SCREEN = { lines: 36, columns: 80 };
const MANY_FAMILIES = 15;
const FEW_FAMILIES = 5;
const SAMPLES = 4;
const MOST_REMAINING = 300;

export function asText(lesson: Lesson, { full }: { full?: boolean }): string {
  const remaining = remainingOf(lesson, full ? Infinity : MOST_REMAINING);
  const lines = [...opening(lesson), ...turnsOf(lesson, full), '', outcomeAsText(lesson), ...remaining];
  return lines.join('\n');
}

/** Unless it is `full`, the longer the game, the less is said of each turn. */
function turnsOf(lesson: Lesson, full: boolean | undefined): string[] {
  for (const most of [MANY_FAMILIES, FEW_FAMILIES]) {
    const lines = lesson.steps.flatMap((step) => ['', ...familiesOf(lesson, step, most)]);
    if (full || lines.length <= SCREEN.lines + 1) return lines;
  }
  return asTable(lesson);
}

export function outcomeAsText(lesson: Lesson): string {
  return [printable(outcomeOf(lesson)), ...(lesson.verdict?.notes ?? [])].join('\n');
}

function opening({ start, opponent, game }: Lesson): string[] {
  const lines = [`Starting with ${counted(start.size, 'word')} of ${counted(start.length, 'letter')}.`];
  if (game?.avoid.length) lines.push(printable(`The game leaves out ${game.avoid.join(', ')}.`));
  if (game) lines.push(MANNERS[opponent].howItPlays);
  return lines;
}

function familiesOf(lesson: Lesson, step: Step, most: number): string[] {
  const { families, leftOut } = familiesToShow(lesson, step, { families: most, words: SAMPLES });
  const lines = [`Guess "${step.letter}" makes ${counted(step.families.length, 'family', 'families')}:`];
  for (const { mark, pattern, size, words, isSample } of families) {
    const count = String(size).padStart(String(lesson.start.size).length);
    const margin = mark ? `${mark} >` : '      ';
    const samples = isSample ? [...words, '...'] : words;
    lines.push(`${margin} ${spaced(pattern)}   ${count}   ${samples.join(', ')}`);
  }
  if (leftOut) lines.push(`       ${leftOut}`);
  const needsReason = goesBySize(lesson) ? step.shortfall > 0 || isTie(step) : ownRuleFor(lesson, step);
  if (needsReason) lines.push(reasonFor(lesson, step));
  const incorrect = step.incorrect.join(' ') || 'none';
  return [...lines, `The player sees ${spaced(step.pattern)}, and incorrect letters: ${incorrect}`];
}

function goesBySize({ opponent }: Lesson): boolean {
  return MANNERS[opponent].keeps === 'the largest';
}

function asTable(lesson: Lesson): string[] {
  const { start, steps } = lesson;
  const heading = 'The player sees';
  const width = Math.max(heading.length, 2 * start.length - 1);
  const row = (guess: string, pattern: string, counts: unknown[], note = ''): string => {
    const numbers = counts.map((count) => String(count).padStart(10)).join('');
    return `${guess.padEnd(13)}${pattern.padEnd(width)}${numbers}  ${note}`.trimEnd();
  };

  const rows = steps.map((step) => {
    const { number, letter, result, pattern, families, kept, shortfall } = step;
    const guess = `${String(number).padStart(2)}  ${letter}  ${result}`;
    const counts = [families.length, families[0]?.size, kept.size];
    const onSize = shortfall > 0 && goesBySize(lesson) ? 'Fault' : '';
    return row(guess, spaced(pattern), counts, ownRuleFor(lesson, step)?.inTable ?? onSize);
  });
  const advice = 'To see the families of each turn, add --full or --html lesson.html.';
  return [
    '',
    row('Guess', heading, ['Families', 'Largest', 'Left']),
    ...rows,
    ...footnotesOf(lesson),
    advice,
  ];
}

/** Each reason is given once, with all the guesses that it explains. */
function footnotesOf(lesson: Lesson): string[] {
  const numbersBySentence = new Map<string, string[]>();
  for (const step of lesson.steps) {
    const sentence = ownRuleFor(lesson, step)?.sentence;
    if (sentence)
      numbersBySentence.set(sentence, [...(numbersBySentence.get(sentence) ?? []), `${step.number}`]);
  }
  return [...numbersBySentence].map(
    ([sentence, numbers]) => `${numbers.length > 1 ? 'Guesses' : 'Guess'} ${listed(numbers)}: ${sentence}`,
  );
}

function remainingOf(lesson: Lesson, most: number): string[] {
  const { size, length } = lesson.remaining;
  if (size === 0) return [];
  // Too many to read are better served by a few lines than by a screenful.
  const perLine = Math.floor(SCREEN.columns / (length + 2));
  const words = spellSome(lesson.remaining, size > most ? 5 * perLine : size);
  const lines = [punchlineOf(lesson)];
  for (let n = 0; n < words.length; n += perLine) lines.push(`  ${words.slice(n, n + perLine).join('  ')}`);
  const others = size - words.length;
  if (others > 0) lines.push(`  and ${counted(others, 'other')}. To list them all, add --full.`);
  return lines;
}
