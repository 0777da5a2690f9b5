// The tab's history entry outlasts a reload, and an outage too.
//
// Chromium drops the entry's state when a reload ends on its own error page. `sessionStorage` survives that, so
// it holds a copy. The copy is used only if this is still the same entry, and the browser has lost its state.

const COPY = 'entry';

interface Copy {
  readonly state: unknown;
  readonly place: string;
}

/** In a frame, the history belongs to the page around it. */
export const isFramed = window.parent !== window;

/** Call this before anything reads the history. */
export function enterTab(): void {
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (history.state === null) history.replaceState(lostState(), '');
  // To open the address that the tab already has is a new visit, but a browser may keep the state as for a reload.
  else if (arrival?.type === 'navigate') history.replaceState(null, '');
}

export function writeEntry(method: 'pushState' | 'replaceState', state: unknown, address: string): void {
  try {
    history[method](state, '', address);
  } catch {
    // Safari limits how often the history may be written. The next move writes it again.
  }
  copyEntry();
}

export function copyEntry(): void {
  const copy: Copy = { state: history.state, place: placeInTab() };
  try {
    if (!isFramed) sessionStorage.setItem(COPY, JSON.stringify(copy));
  } catch {
    // Storage is blocked.
  }
}

function lostState(): unknown {
  // Going Back and following the link again gives the same address and length, but it pushes a new entry.
  if (isFramed || window.navigation?.activation?.navigationType !== 'replace') return null;
  try {
    const copy: Copy = JSON.parse(sessionStorage.getItem(COPY) ?? '{}');
    return copy.place === placeInTab() ? copy.state : null;
  } catch {
    return null;
  }
}

function placeInTab(): string {
  return `${history.length} ${location.href}`;
}
