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
}

/** The id of the game that a link or else this entry names, or ''. */
export function gameInTab(): { id: string; isLinked: boolean } {
  const linked = gameIdIn(location);
  return { id: linked || gameInEntry(), isLinked: linked !== '' };
}

function gameInEntry(): string {
  const entry: Entry | null = history.state;
  if (!entry?.id || entry.clearings < clearings()) return '';
  // Where storage is blocked, the entry is all that outlasts a reload.
  noteClearings(entry.clearings);
  restoreGame(entry.id, entry);
  return entry.id;
}

/** Makes this entry name the game. A game that was opened takes the place of its link. */
export function keepInTab(id: string): void {
  write('replaceState', id);
}

/** Back leads from the next game to the one that was left. But an untouched game takes no place in the history. */
export function keepNextInTab(id: string, left: GameView | undefined): void {
  const last: Entry | null = history.state;
  const isUntouched = last?.isOwn && !last.hasGuessed && (!left || movesOf(left).length === 0);
  write(last?.id && !isUntouched && !isFramed ? 'pushState' : 'replaceState', id);
}

function write(method: 'pushState' | 'replaceState', id: string): void {
  const entry: Entry = { id, ...standingIn(id), clearings: clearings() };
  writeEntry(method, entry, location.pathname + location.search);
}
