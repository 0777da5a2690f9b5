// What a lesson says and shows, which the terminal and the projector share.
import { counted, listed } from '../../worker/contract/text.ts';
import type { Lesson } from './lesson.ts';
import { type Step, spellSome } from './walk.ts';

export const HOW_IT_PLAYS: Record<Lesson['opponent'], string> = {
  easy: 'On easy, the word was fixed all along. The families only show what each answer told the player.',
  normal:
    'The computer has chosen no word. At each guess it keeps the largest family of words that still fit.',
  hard: 'The computer has chosen no word. On hard it looks ahead, so it may keep a family that is not the largest.',
  program: 'At each guess the program should keep the largest family. Either side of a tie is right.',
};

const ON_A_TIE: Partial<typeof HOW_IT_PLAYS> = {
  normal: 'A tie goes to the fewest letters shown, then to blanks first.',
  hard: 'A tie for the largest.',
  program: 'A tie for the largest: either side is right.',
};

interface Shown {
  /** `mark` is empty but for the family that play went on with. `isSample` if it has more words than these. */
  families: { mark: string; pattern: string; size: number; words: string[]; isSample: boolean }[];
  /** Accounts for the families that there was no room for. */
  leftOut?: string;
}

/** As many of a step's largest families as there is room for. The one kept is always among them. */
export function familiesToShow(
  { opponent }: Lesson,
  step: Step,
  room: { families: number; words: number },
): Shown {
  const largest = step.families.slice(0, room.families);
  const kept = step.families.filter(({ isKept }) => isKept);
  const shown = largest.some(({ isKept }) => isKept) ? largest : [...largest.slice(0, -1), ...kept];
  const others = counted(
    shown.reduce((rest, { size }) => rest - size, step.before.size),
    'word',
  );
  const more = step.families.length - shown.length;
  return {
    families: shown.map(({ positions, pattern, size, isKept }) => ({
      // On `easy`, nobody chose it.
      mark: isKept ? (opponent === 'easy' ? 'word' : 'kept') : '',
      pattern,
      size,
      words: spellSome(step.before.keep(step.letter, positions), room.words),
      isSample: size > room.words,
    })),
    leftOut: more > 0 ? `and ${counted(more, 'more family', 'more families')}, with ${others}` : undefined,
  };
}

/** Why the step went the way that it did. */
export function reasonFor(
  { opponent, game }: Lesson,
  { families, shortfall, incorrect }: Step,
): string | undefined {
  const [largest, second] = families;
  if (opponent === 'easy') return 'The word was fixed all along.';
  if (!second) return 'There is no choice.';
  if (shortfall === 0) return largest?.size === second.size ? ON_A_TIE[opponent] : 'The largest is kept.';
  // Only another program can be at fault: `hard` does not claim to keep the largest family.
  if (opponent === 'program') return 'Fault: a smaller one is kept.';
  return incorrect.length === game?.maxMisses
    ? 'A miss ends the game: it is kept.'
    : 'Hard chooses a smaller one.';
}

/** How the game ended, or for another program, whether it played by the rule. */
export function outcomeOf({ verdict, steps, game, isWon, remaining }: Lesson): string {
  if (verdict?.isCorrect) return 'Every turn kept a largest family.';
  if (verdict) {
    const faults = steps
      .filter(({ shortfall }) => shortfall > 0)
      .map(({ number, letter }) => `${number} ("${letter}")`);
    return `The program did not keep a largest family at ${faults.length > 1 ? 'guesses' : 'guess'} ${listed(faults)}.`;
  }
  if (isWon) return `The player won. The word is "${remaining.spell()[0]}".`;
  if (!game?.word) return 'The game is not over.';
  const ended = game.incorrect.length === game.maxMisses ? 'lost' : 'gave up';
  return `The player ${ended}, and was told that the word was "${game.word}".`;
}

/** Leads into the words that were still possible. */
export function punchlineOf({ opponent, game, start, steps, remaining }: Lesson): string {
  const words = counted(remaining.size, 'word');
  if (opponent === 'easy')
    return `The word was fixed all along. The player had narrowed the list to ${words}:`;
  if (remaining.size > 1) {
    return game?.word
      ? `It was picked only then. All these ${words} were still possible:`
      : `${words} are still possible:`;
  }
  // A word that counts each time it is repeated leaves more than one.
  const left = steps.at(-1)?.kept.size;
  const settling = start.size !== left && steps.find(({ kept }) => kept.size === left);
  if (!settling) return 'Only one word was ever possible:';
  return `No word was settled until guess ${settling.number} ("${settling.letter}") left just this one:`;
}
