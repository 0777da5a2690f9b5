import type { GameView } from '../worker/contract/schemas.ts';

/** Notes a finished game, and gives the fewest misses of any win at its length and difficulty. */
export function bestAfter({ pattern, difficulty, status, incorrect }: GameView): number | undefined {
  const key = `best:${pattern.length}:${difficulty}`;
  const scores = status === 'won' ? [incorrect.length] : [];
  try {
    const stored = localStorage.getItem(key) ?? '';
    if (/^\d+$/.test(stored)) scores.push(Number(stored));
    if (status === 'won') localStorage.setItem(key, String(Math.min(...scores)));
  } catch {
    // Storage can be blocked or full. This game's score still stands.
  }
  return scores.length > 0 ? Math.min(...scores) : undefined;
}
