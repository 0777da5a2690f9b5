// The rule for the next game's settings.
import type { GameView } from '../../worker/contract/schemas.ts';
import type { Choices } from '../client/links.ts';
import { choicesOf, DEFAULTS } from '../client/settings.ts';

export interface Sources {
  readonly address?: Partial<Choices>;
  /** The game whose link was opened. */
  readonly linked?: GameView;
  /** What the player last chose in the fields. */
  readonly kept?: Partial<Choices>;
  /** The game that came back under the half-hour rule. */
  readonly resumed?: GameView;
}

/** The first source that exists gives the settings, and those that it leaves out have their defaults. */
export function wantedFrom({ address, linked, kept, resumed }: Sources): Choices {
  return { ...DEFAULTS, ...(address ?? takenFrom(linked) ?? kept ?? takenFrom(resumed)) };
}

/** A game's length may have been drawn, so it is not taken. */
function takenFrom(game: GameView | undefined): Choices | undefined {
  return game && { ...choicesOf(game), length: '' };
}
