// Tells the picture how far he has melted and how he feels. styles/snowman.css does the drawing.
import type { GameView } from '../../worker/contract/schemas.ts';
import { byId } from '../dom.ts';
import { isOutOfMisses } from '../state.ts';

const DESCRIPTIONS = {
  happy: 'A happy snowman',
  uneasy: 'An uneasy snowman',
  worried: 'A worried snowman',
  desperate: 'A snowman who has lost his hat',
  sad: 'A sad snowman',
  puddle: 'A puddle, where the snowman was',
  cheering: 'A cheering snowman, whole and covered in confetti',
};
type Mood = keyof typeof DESCRIPTIONS;

const MOODS_IN_PLAY = ['happy', 'uneasy', 'worried', 'desperate'] as const;
const CONFETTI = 40;

const drawing = byId<SVGElement>('drawing');
const flakes = byId<SVGElement>('flakes');

export function showSnowman(game: GameView | undefined): void {
  const isWon = game?.status === 'won';
  const misses = game && !isWon ? game.incorrect.length : 0;
  // Some key is always a hit, so with no limit he never melts all the way.
  const allowed = game?.maxMisses ?? game?.alphabet.length ?? 0;
  // The first misses count for more, so that a game with no limit gets far enough to be worth watching.
  const melt = misses && (misses / allowed) ** 0.8;
  const mood = moodOf(game, melt);

  drawing.dataset.mood = mood;
  drawing.style.setProperty('--melt', String(melt));
  const progress = misses > 0 && mood !== 'puddle' ? `, ${Math.round(melt * 100)}% melted` : '';
  drawing.setAttribute('aria-label', DESCRIPTIONS[mood] + progress);
  showFlakes(isWon ? CONFETTI : allowed - misses);
}

function moodOf(game: GameView | undefined, melt: number): Mood {
  if (game?.status === 'won') return 'cheering';
  if (game?.status === 'lost') return isOutOfMisses(game) ? 'puddle' : 'sad';
  return MOODS_IN_PLAY[Math.floor(melt * MOODS_IN_PLAY.length)] ?? 'desperate';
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
