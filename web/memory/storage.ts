// The browser's storage can be blocked, as it often is in a frame, or full. A value then lasts for the visit.
const unsaved = new Map<string, unknown>();

/** Anything may have been stored, so the caller checks what it gets. */
export function recall(name: string): unknown {
  if (unsaved.has(name)) return unsaved.get(name);
  try {
    return JSON.parse(localStorage.getItem(name) ?? 'null');
  } catch {
    return null;
  }
}

export function isCount(value: unknown): value is number {
  return Number.isInteger(value) && Number(value) >= 0;
}

export function recallList(name: string): unknown[] {
  const stored = recall(name);
  return Array.isArray(stored) ? stored : [];
}

export function recallStrings(name: string): string[] {
  return recallList(name).filter((item) => typeof item === 'string');
}

/** False if the value will not outlast the visit. */
export function store(name: string, value: unknown): boolean {
  try {
    localStorage.setItem(name, JSON.stringify(value));
    unsaved.delete(name);
    return true;
  } catch {
    unsaved.set(name, value);
    return false;
  }
}

/** Forgets each value whose name matches. Other programs on this host may keep theirs here too. */
export function forget(names: RegExp): void {
  for (const name of unsaved.keys()) if (names.test(name)) unsaved.delete(name);
  try {
    for (const name of Object.keys(localStorage)) if (names.test(name)) localStorage.removeItem(name);
  } catch {
    // Blocked storage holds nothing.
  }
}
