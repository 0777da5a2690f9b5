// The chart at the foot of a slide, which shows how the words have dwindled.
import { html } from 'hono/html';
import type { Lesson } from './lesson.ts';

/** The `html` tag escapes every value that is not itself markup. */
export type Markup = ReturnType<typeof html>;

/** How many characters fit across the chart, at a size that the back of a room can read. */
const ROOM = 66;

/** A column for the start and for each guess so far. Room is left for those to come, so that none moves. */
export function poolChart({ start, steps }: Lesson, played: number): Markup {
  const columns = [{ letter: 'start', kept: start, result: '' }, ...steps].map(({ letter, kept, result }) => {
    const count = kept.size.toLocaleString('en');
    return { letter, result, count, size: kept.size, width: Math.max(letter.length, count.length) + 1 };
  });
  // In a long game the numbers do not shrink to fit. Only the first and the latest are shown.
  const isCrowded = columns.reduce((sum, { width }) => sum + width, 0) > ROOM;

  const items = columns.map(({ letter, result, count, size, width }, n) => {
    const style = `--characters: ${isCrowded && n > 0 ? 1 : width}`;
    if (n > played) return html`<li style="${style}" aria-hidden="true"></li>`;
    const label = (!isCrowded || n === 0 || n === played) && html`<span>${count}</span>`;
    const bar = html`<i style="--share: ${share(size, start.size)}"></i>`;
    const kind = n === played ? `${result} now` : result;
    return html`<li style="${style}" class="${kind}">${label}${bar}<b class="letter">${letter}</b></li>`;
  });
  return html`<footer><p>Words still possible</p><ol class="pool">${items}</ol></footer>`;
}

/** The length of a bar, from 0 to 1. */
export function share(part: number, whole = part): string {
  return (part / whole).toFixed(3);
}
