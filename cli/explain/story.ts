// What a lesson says and shows, which the terminal and the projector share.
import { counted, listed, spaced } from '../../worker/contract/text.ts';
import type { Reason } from './hard.ts';
import type { Lesson } from './lesson.ts';
import { MANNERS } from './opponents.ts';
import { type Step, spellSome } from './walk.ts';

const NO_CHOICE = 'There is no choice.';

export interface ShownFamily {
  /** Empty but for the family that play went on with. */
  mark: string;
  pattern: string;
  size: number;
  words: string[];
  /** Whether it has more words than these. */
  isSample: boolean;
}

interface Shown {
  families: ShownFamily[];
  /** Accounts for the families that there was no room for. */
  leftOut?: string;
}

/** As many of a step's largest families as there is room for. The one kept is always among them. */
export function familiesToShow(
  { opponent }: Lesson,
  step: Step,
  room: { families: number; words: number },
): Shown {
  const shown = step.families.slice(0, room.families);
  const kept = step.families.find(({ isKept }) => isKept);
  if (kept && !shown.includes(kept)) shown[shown.length - 1] = kept;
  // Where the word is fixed, nobody chose to keep its family.
  const mark = MANNERS[opponent].keeps === 'its word' ? 'word' : 'kept';
  const families = shown.map(({ positions, pattern, size, isKept }) => ({
    mark: isKept ? mark : '',
    pattern,
    size,
    words: spellSome(step.before.keep(step.letter, positions), room.words),
    isSample: size > room.words,
  }));

  const moreFamilies = step.families.length - shown.length;
  if (moreFamilies === 0) return { families };
  const moreWords = step.before.size - shown.reduce((sum, { size }) => sum + size, 0);
  const leftOut = `and ${counted(moreFamilies, 'more family', 'more families')}, with ${counted(moreWords, 'word')}`;
  return { families, leftOut };
}

/** Whether two families or more are the largest. */
export function isTie({ families: [largest, second] }: Step): boolean {
  return second !== undefined && second.size === largest?.size;
}

export function ownRuleFor({ opponent, steps, game }: Lesson, step: Step): Reason | undefined {
  const manner = MANNERS[opponent];
  if (manner.keeps !== 'its own choice') return undefined;
  return manner.reason(step, { turns: steps.slice(0, step.number - 1), maxMisses: game?.maxMisses ?? null });
}

/** Why the step went the way that it did. */
export function reasonFor(lesson: Lesson, step: Step): string {
  const manner = MANNERS[lesson.opponent];
  if (manner.keeps === 'its word') return 'The word was fixed all along.';
  if (manner.keeps === 'the largest') return reasonBySize(step, manner.onTie);
  return ownRuleFor(lesson, step)?.sentence ?? NO_CHOICE;
}

function reasonBySize(step: Step, onTie: string): string {
  const [, second] = step.families;
  if (step.kept.size === 0)
    return `Fault: ${second ? 'none of them is' : 'that is not'} the program's answer.`;
  if (!second) return NO_CHOICE;
  if (step.shortfall > 0) return 'Fault: a smaller one is kept.';
  return isTie(step) ? onTie : 'The largest is kept.';
}

/** How the game ended, or for another program, whether it played by the rule. */
export function outcomeOf(lesson: Lesson): string {
  const { verdict, game, isWon, remaining } = lesson;
  if (verdict) return verdict.isCorrect ? 'Every turn kept a largest family.' : faultsOf(lesson);
  if (isWon) return `The player won. The word is "${remaining.spell()[0]}".`;
  if (!game?.word) return 'The game is not over.';
  const ended = game.incorrect.length === game.maxMisses ? 'lost' : 'gave up';
  return `The player ${ended}, and was told that the word was "${game.word}".`;
}

function faultsOf({ steps, list }: Lesson): string {
  const smaller = steps.filter(({ shortfall, kept }) => shortfall > 0 && kept.size > 0);
  const impossible = steps.find(({ kept }) => kept.size === 0);
  const sentences: string[] = [];
  if (smaller.length > 0) {
    const guesses = listed(smaller.map(({ number, letter }) => `${number} ("${letter}")`));
    sentences.push(
      `The program did not keep a largest family at ${smaller.length > 1 ? 'guesses' : 'guess'} ${guesses}.`,
    );
  }
  if (impossible) {
    const { pattern, number, letter } = impossible;
    sentences.push(
      `No word of the list "${list}" fits ${spaced(pattern)} after guess ${number}, "${letter}".`,
    );
  }
  return sentences.join(' ');
}

/** Leads into the words that were still possible, of which there must be one at least. */
export function punchlineOf({ opponent, game, steps, remaining, verdict }: Lesson): string {
  const words = counted(remaining.size, 'word');
  // A check sees a program's answers, but not which words it held, nor when it chose one.
  if (verdict) return `The program's answers fit ${words}:`;
  if (MANNERS[opponent].keeps === 'its word')
    return `The word was fixed all along. The player had narrowed the list to ${words}:`;
  if (remaining.size > 1 && game?.word) {
    const all = remaining.size === 2 ? 'Both of these words' : `All these ${words}`;
    return `It was picked only then. ${all} were still possible:`;
  }
  if (remaining.size > 1) return `${words} are still possible:`;

  const settling = steps.find(({ before, kept }) => before.size > 1 && kept.size === 1);
  if (!settling) return 'Only one word was ever possible:';
  return `No word was settled until guess ${settling.number} ("${settling.letter}") left just this one:`;
}
