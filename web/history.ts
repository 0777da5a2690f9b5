// Each entry of the tab's history names its game in `history.state`. A reload, Back and Forward find it there,
// and it is not sent along with the address.
import { gameIdIn } from './client/links.ts';
import { clearings, noteClearings } from './memory/clearing.ts';
import { hasGuessed, isOwn, restoreGame, type Standing } from './memory/games.ts';

interface Entry extends Standing {
  readonly id: string;
  /** How often the record had been cleared. A later clearing makes the entry void. */
  readonly clearings: number;
}

// To open the address that the tab already has is a new visit, but a browser may keep the entry as for a reload.
const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
if (arrival?.type === 'navigate') history.replaceState(null, '');

/** The id of the game that a link or else this entry names, or ''. */
export function gameInTab(): string {
  const entry: Entry | null = history.state;
  const linked = gameIdIn(location);
  if (linked || !entry?.id || entry.clearings < clearings()) return linked;
  // Where storage is blocked, the entry is all that outlasts a reload.
  noteClearings(entry.clearings);
  restoreGame(entry.id, entry);
  return entry.id;
}

/** Back leads from the next game to the last one. A game that was opened takes the place of its link. */
export function keepInTab(id: string, { isNext }: { isNext: boolean }): void {
  const last: Entry | null = history.state;
  const entry: Entry = { id, isOwn: isOwn(id), hasGuessed: hasGuessed(id), clearings: clearings() };
  // Browsers limit how often the history may be written.
  if (JSON.stringify(entry) === JSON.stringify(last) && !location.hash) return;
  // In a frame, the Back button belongs to the page around it.
  const keepsLastGame = isNext && last?.id && last.id !== id && window.parent === window;
  history[keepsLastGame ? 'pushState' : 'replaceState'](entry, '', location.pathname + location.search);
}
