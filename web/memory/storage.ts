// The browser's storage can be blocked, as it often is in a frame, or full. A value then lasts for the visit.
const unsaved = new Map<string, unknown>();

/** Anything may have been stored, so the caller checks what it gets. */
export function recall(key: string): unknown {
  if (unsaved.has(key)) return unsaved.get(key);
  try {
    return JSON.parse(localStorage.getItem(key) ?? 'null');
  } catch {
    return null;
  }
}

export function recallStrings(key: string): string[] {
  const stored = recall(key);
  return Array.isArray(stored) ? stored.filter((item) => typeof item === 'string') : [];
}

/** False if the value will not outlast the visit. */
export function store(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, value);
    return false;
  }
}

/** Puts `item` at the end of a stored list, of which only the `most` latest are kept. */
export function storeLatest(key: string, item: string, most: number): void {
  store(key, [...recallStrings(key).filter((other) => other !== item), item].slice(-most));
}

export function forget(key: string): void {
  localStorage.removeItem(key);
}
