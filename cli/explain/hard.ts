// What a lesson says of `hard`'s own rules. The engine tells which of them answered a turn.
import { ruleFor } from '../../worker/engine/hard.ts';
import type { GameState } from '../../worker/engine/state.ts';
import { MISS } from '../../worker/engine/types.ts';
import type { Step } from './walk.ts';

/** As a sentence, and as a note in a table. */
export interface Reason {
  readonly sentence: string;
  readonly inTable: string;
}

export type Earlier = Pick<GameState, 'turns' | 'maxMisses'>;

const LOOKED_AHEAD =
  'Hard looked ahead and drew a family, favouring larger ones and those that force more misses.';

/** Nothing if there was only one family, and so no choice. */
export function reasonOnHard(step: Step, earlier: Earlier): Reason | undefined {
  if (step.families.length === 1) return undefined;
  const rule = ruleFor(earlier, step.families);
  if (rule === 'last miss') return { sentence: 'A miss ends the game, so it is kept.', inTable: 'Last miss' };
  if (rule === 'chance') return { sentence: aboutDraw(step), inTable: 'By chance' };
  return { sentence: LOOKED_AHEAD, inTable: 'Looked ahead' };
}

function aboutDraw({ result, families, before, kept }: Step): string {
  const hits = families.filter(({ positions }) => positions !== MISS);
  const alike = result === 'miss' ? kept.size : hits.reduce((sum, { size }) => sum + size, 0);
  const odds = `${alike.toLocaleString('en')} in ${before.size.toLocaleString('en')}`;
  const drawn = `A ${result} was drawn by chance, at odds of ${odds}.`;
  return result === 'hit' && hits.length > 1 ? `${drawn} ${LOOKED_AHEAD}` : drawn;
}
