// A tab has one game, and the page never adds to the history.
//
// The game's id is in `history.state`. A reload finds it there, and it is not sent along with the address.
// `sessionStorage` could not be its home, because Chrome on Android may lose that with the tab's process.
import { gameIdIn } from './client/links.ts';
import { isKnown } from './memory/games.ts';
import type { Action } from './state.ts';

/** Chromium's own error page wipes `history.state`, so `sessionStorage` has a copy under this name. */
const COPY = 'tab';

/** Whether the page was loaded by a reload, Back or Forward. */
export function isReturnVisit(): boolean {
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return arrival?.type !== 'navigate';
}

/** The first of three steps that applies chooses the game. */
export function chooseGame({ isReturn }: { isReturn: boolean }): Action {
  const linked = gameIdIn(location);
  if (linked) return { kind: 'open', id: linked, isLinked: true };

  if (isReturn && isKnown(tabsGame())) return { kind: 'open', id: tabsGame(), isLinked: false };

  if (mayFollowErrorPage()) return { kind: 'resume', lostId: copiedGame() };
  // The state or its copy may be left from an earlier visit to this address, whose game is not this visit's.
  setTabsGame('');
  return { kind: 'resume', lostId: '' };
}

/** An empty id leaves the tab with no game. Either way, a game's link leaves the address. */
export function setTabsGame(id: string): void {
  writeEntry(id, location.search);
}

export function setQuery(query: string): void {
  writeEntry(tabsGame(), `?${query}${location.hash}`);
}

function tabsGame(): string {
  return history.state?.id ?? '';
}

/** Nothing else writes the history or the address. */
function writeEntry(id: string, afterPath: string): void {
  try {
    history.replaceState({ id }, '', location.pathname + afterPath);
    sessionStorage.setItem(COPY, JSON.stringify({ id, address: location.href }));
  } catch {
    // Storage may be blocked, and Safari limits how often the history is written. Each move writes it again.
  }
}

/** A link that is followed has no state either. Only the Navigation API tells the two apart: a link is a `push`. */
function mayFollowErrorPage(): boolean {
  // In a frame it cannot tell, because a frame's first load is never a `push`.
  if (window.parent !== window.self) return false;
  const arrival = window.navigation?.activation?.navigationType;
  return history.state === null && arrival !== undefined && arrival !== 'push';
}

function copiedGame(): string {
  try {
    const { id, address } = JSON.parse(sessionStorage.getItem(COPY) ?? '{}');
    return address === location.href ? id : '';
  } catch {
    return '';
  }
}
