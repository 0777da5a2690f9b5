import type { GameView } from '../../worker/contract/schemas.ts';
import { type Difficulty, type Family, MISS, type Turn } from '../../worker/engine/types.ts';
import { patternAfter, type Step, spellSome, type Walk } from '../../worker/engine/walk.ts';

/** A walk through a game, and what else is known of that game. */
export interface Lesson extends Walk {
  /** The name of the word list. */
  readonly list: string;
  /** Who gave the answers: one of this project's opponents, or a program that is being checked. */
  readonly opponent: Difficulty | 'program';
  /** Set if the game was read from a server. */
  readonly game?: GameView;
}

export interface ShownFamily {
  readonly pattern: string;
  readonly size: number;
  readonly isKept: boolean;
  readonly samples: readonly string[];
}

/** As many of a step's largest families as there is room for. The one kept is always among them. */
export function familiesToShow(step: Step, room: { families: number; samples: number }): ShownFamily[] {
  const isKept = ({ positions }: Family): boolean => positions === step.positions;
  const largest = step.families.slice(0, room.families);
  const shown = largest.some(isKept) ? largest : [...largest.slice(0, -1), ...step.families.filter(isKept)];
  return shown.map((family) => ({
    pattern: patternAfter(step, family.positions),
    size: family.size,
    isKept: isKept(family),
    samples: spellSome(step.before.keep(step.letter, family.positions), room.samples),
  }));
}

/** Only another program can be at fault: `easy` and `hard` do not claim to keep the largest family. */
export function isFault({ opponent }: Lesson, step: Step): boolean {
  return opponent === 'program' && !step.isLargest;
}

export function resultOf({ positions }: Turn): 'hit' | 'miss' {
  return positions === MISS ? 'miss' : 'hit';
}
