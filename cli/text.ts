const LONGEST = 600;

/** Text from elsewhere as one line of bounded length, with nothing in it that a terminal would obey. */
export function printable(text: string): string {
  const line = text
    .trim()
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cc}\p{Cf}]/gu, '?');
  return line.length > LONGEST ? `${line.slice(0, LONGEST)}...` : line;
}

/** `1 word`, `2,000 words`. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? one : many}`;
}

/** `_e__` as `_ e _ _`. */
export function spaced(pattern: string): string {
  return [...pattern].join(' ');
}
