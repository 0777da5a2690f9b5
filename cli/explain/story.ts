// The sentences of a lesson, which the terminal and the projector share.
import { countMisses } from '../../worker/engine/pattern.ts';
import type { Step } from '../../worker/engine/walk.ts';
import { counted } from '../text.ts';
import { isFault, type Lesson, type ShownFamily } from './lesson.ts';

export const HOW_IT_PLAYS: Record<Lesson['opponent'], string> = {
  easy: 'On easy, the word was fixed all along. The families only show what each answer told the player.',
  normal:
    'The computer has chosen no word. At each guess it keeps the largest family of words that still fit.',
  hard: 'The computer has chosen no word. On hard it looks ahead, so it may keep a family that is not the largest.',
  program: 'At each guess the program should keep the largest family. Either side of a tie is right.',
};

/** What to call the family that play went on with. On `easy`, nobody chose it. */
export function keptLabel({ opponent }: Lesson): string {
  return opponent === 'easy' ? 'word' : 'kept';
}

/** Why the step went the way that it did. */
export function reasonFor(lesson: Lesson, step: Step): string {
  const [largest, second] = step.families;
  if (lesson.opponent === 'easy') return 'The word was fixed all along.';
  if (!largest || !second) return 'There is no choice.';
  if (isFault(lesson, step)) return 'Fault: a smaller one is kept.';
  if (step.isLargest) return largest.size === second.size ? 'A tie for the largest.' : 'The largest is kept.';
  const isFatal = countMisses(step.turns) === lesson.game?.maxMisses;
  return isFatal ? 'A miss ends the game: it is kept.' : 'Hard chooses a smaller one.';
}

/** Accounts for the families that there was no room for. */
export function familiesLeftOut(
  { families, before }: Step,
  shown: readonly ShownFamily[],
): string | undefined {
  if (shown.length === families.length) return undefined;
  const words = shown.reduce((rest, { size }) => rest - size, before.size);
  const more = counted(families.length - shown.length, 'more family', 'more families');
  return `and ${more}, with ${counted(words, 'word')}`;
}

/** How the game ended, or for another program, whether it played by the rule. */
export function outcomeOf(lesson: Lesson): string {
  const { opponent, game, isWon, remaining } = lesson;
  if (opponent === 'program') return verdictOn(lesson);
  if (isWon) return `Game over. The word is "${remaining.spell()[0]}".`;
  if (!game?.word) return 'The game is not over.';
  const ended = game.incorrect.length === game.maxMisses ? 'lost' : 'gave up';
  return `The player ${ended}, and was told that the word was "${game.word}".`;
}

function verdictOn(lesson: Lesson): string {
  const faults = lesson.steps.flatMap((step, n) =>
    isFault(lesson, step) ? `${n + 1} ("${step.letter}")` : [],
  );
  if (faults.length === 0) return 'Every turn kept a largest family.';
  const guesses = `${faults.length === 1 ? 'guess' : 'guesses'} ${new Intl.ListFormat('en').format(faults)}`;
  return `The program did not keep a largest family at ${guesses}.`;
}

/** Leads into the words that were still possible. */
export function punchlineOf({ opponent, game, start, steps, remaining }: Lesson): string {
  const words = counted(remaining.size, 'word');
  if (opponent === 'easy') {
    return `The word was fixed all along. The player had narrowed the list to ${words}:`;
  }
  if (remaining.size > 1) {
    return game?.word
      ? `It was picked only then. All these ${words} were still possible:`
      : `${words} are still possible:`;
  }
  if (start.size === 1) return 'Only one word was ever possible:';
  const settling = steps.findIndex(({ kept }) => kept.size === 1);
  return `No word was settled until guess ${settling + 1} ("${steps[settling]?.letter}") left just this one:`;
}
