import type { GameView } from '../worker/contract/schemas.ts';
import { byId } from './dom.ts';

const drawing = byId<SVGElement>('drawing');

/**
 * One more than a game can have misses. So every miss adds at least one part, and the last part, the hat
 * and face, comes only with the miss that reaches a limit.
 */
const parts = [...drawing.children];

export function showDrawing(game: GameView | undefined): void {
  const misses = game?.incorrect.length ?? 0;
  const drawn = Math.floor((misses * parts.length) / (game?.maxMisses ?? parts.length));
  for (const [n, part] of parts.entries()) part.classList.toggle('drawn', n < drawn);
  const label =
    drawn === parts.length ? 'A finished snowman' : `A snowman, ${drawn} of ${parts.length} parts drawn`;
  drawing.setAttribute('aria-label', label);
}
