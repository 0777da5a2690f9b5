// The tab's history entries outlast a reload, and an outage too.
//
// Chromium drops an entry's state when loading it ends on the browser's own error page. `sessionStorage` survives
// that, so it holds a copy. The copy is used only for the very entry whose state the browser has lost.

const COPIES = 'entries';

interface Copies {
  /** Of the history, when the page last saw it. Arriving from another page changes it. */
  readonly length?: number;
  /** By each entry's place in the history. */
  readonly entries?: Record<number, { readonly address: string; readonly state: unknown }>;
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
  const place = placeInHistory();
  if (place === undefined) return;
  const entries = { ...copies().entries, [place]: { address: location.href, state: history.state } };
  try {
    sessionStorage.setItem(COPIES, JSON.stringify({ length: history.length, entries }));
  } catch {
    // Storage is blocked.
  }
}

function lostState(): unknown {
  const place = placeInHistory();
  // To go Back and follow the link again gives the same address and length, but in a new entry.
  if (place === undefined || window.navigation.activation?.navigationType === 'push') return null;
  const { length, entries } = copies();
  const copy = entries?.[place];
  return length === history.length && copy?.address === location.href ? copy.state : null;
}

/** Nothing in a frame, or in a browser that does not tell. */
function placeInHistory(): number | undefined {
  return isFramed ? undefined : window.navigation?.currentEntry?.index;
}

function copies(): Copies {
  try {
    return Object(JSON.parse(sessionStorage.getItem(COPIES) ?? '{}'));
  } catch {
    return {};
  }
}
