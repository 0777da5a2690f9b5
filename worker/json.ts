/** The value that the text holds, or nothing if it is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Whether a stored value says that it was written in a later format than the one that this release knows. */
export function isNewerFormat(stored: unknown, known: number): boolean {
  const format = (stored as { format?: unknown } | null | undefined)?.format;
  return typeof format === 'number' && format > known;
}
