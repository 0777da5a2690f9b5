// Tells the picture how far he has melted and how he feels. styles/snowman.css does the drawing.
import type { GameView } from '../../worker/contract/schemas.ts';
import { byId } from '../dom.ts';
import { isSaved, meltsAt, missesLeft } from '../stake.ts';
import { meltingIn } from './wording.ts';

const DESCRIPTIONS = {
  happy: 'A happy snowman',
  uneasy: 'An uneasy snowman',
  worried: 'A worried snowman',
  desperate: 'A snowman who has lost his hat',
  sad: 'A sad snowman',
  puddle: 'A puddle, where the snowman was',
  smiling: 'A smiling puddle, where the snowman was',
  cheering: 'A cheering snowman, whole and covered in confetti',
};
type Mood = keyof typeof DESCRIPTIONS;

const MOODS_IN_PLAY = ['happy', 'uneasy', 'worried', 'desperate'] as const;
const CONFETTI = 40;

const drawing = byId<SVGElement>('drawing');
const flakes = byId<SVGElement>('flakes');

export function showSnowman(game: GameView | undefined): void {
  const melt = game && !isSaved(game) ? 1 - missesLeft(game) / meltsAt(game) : 0;
  const mood = moodOf(game, melt);

  drawing.dataset.mood = mood;
  drawing.style.setProperty('--melt', String(melt));
  const progress = melt > 0 && melt < 1 ? `, ${Math.round(melt * 100)}% melted` : '';
  drawing.setAttribute('aria-label', DESCRIPTIONS[mood] + progress);
  byId('stake').textContent = game ? stakeOf(game) : '';
  const snow = game ? missesLeft(game) : 0;
  showFlakes(mood === 'cheering' ? CONFETTI : snow);
}

function moodOf(game: GameView | undefined, melt: number): Mood {
  if (game?.status === 'won') return isSaved(game) ? 'cheering' : 'smiling';
  if (game?.status === 'lost' && melt < 1) return 'sad';
  return MOODS_IN_PLAY[Math.floor(melt * MOODS_IN_PLAY.length)] ?? 'puddle';
}

function stakeOf(game: GameView): string {
  if (game.status === 'playing') return meltingIn(game);
  return isSaved(game) ? 'Saved!' : '';
}

/** Each miss also takes a flake from the sky. */
function showFlakes(count: number): void {
  while (flakes.children.length > count) flakes.lastElementChild?.remove();
  for (let n = flakes.children.length; n < count; n++) {
    const flake = document.createElementNS('http://www.w3.org/2000/svg', 'use');
    flake.setAttribute('href', '#flake');
    // Steps of these two sizes spread any number of points evenly. The flakes fall to either side of him.
    const across = ((0.3 + n * 0.7549) % 1) - 0.5;
    const down = (0.4 + n * 0.5698) % 1;
    flake.setAttribute('x', String(Math.sign(across) * 36 + across * 130));
    flake.setAttribute('y', String(-26 - down * 92));
    flakes.append(flake);
  }
}
