// Each entry of the tab's history names its game in `history.state`. A reload, Back and Forward find it there,
// and it is not sent along with the address.
import type { GameView } from '../worker/contract/schemas.ts';
import { gameIdIn } from './client/links.ts';
import { clearings, noteClearings } from './memory/clearing.ts';
import { restoreGame, type Standing, standingIn } from './memory/games.ts';
import { movesOf } from './memory/moves.ts';
import { isFramed, writeEntry } from './tab.ts';

interface Entry extends Standing {
  readonly id: string;
  /** How often the record had been cleared. A later clearing makes the entry void. */
  readonly clearings: number;
  /** Set while a game's link has yet to load, and so to bring its settings. */
  readonly isLinked?: boolean;
}

/** The id of the game that a link or else this entry names, or ''. */
export function gameInTab(): { id: string; isLinked: boolean } {
  const linked = gameIdIn(location);
  const entry: Entry | null = history.state;
  if (linked || !entry?.id || entry.clearings < clearings()) return { id: linked, isLinked: linked !== '' };
  // Where storage is blocked, the entry is all that outlasts a reload.
  noteClearings(entry.clearings);
  restoreGame(entry.id, entry);
  return { id: entry.id, isLinked: entry.isLinked === true };
}

/** Makes this entry name the game. A game that was opened takes the place of its link. */
export function keepInTab(id: string, { isLinked = false } = {}): void {
  write('replaceState', id, isLinked);
}

/** Back leads from the next game to the one that was left. But an untouched game takes no place in the history. */
export function keepNextInTab(id: string, left: GameView | undefined): void {
  const last: Entry | null = history.state;
  const isUntouched = last?.isOwn && !last.hasGuessed && (!left || movesOf(left).length === 0);
  write(last?.id && !isUntouched && !isFramed ? 'pushState' : 'replaceState', id);
}

function write(method: 'pushState' | 'replaceState', id: string, isLinked = false): void {
  const entry: Entry = { id, isLinked, ...standingIn(id), clearings: clearings() };
  writeEntry(method, entry, location.pathname + location.search);
}
