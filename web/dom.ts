export function byId<T extends Element = HTMLElement>(id: string): T {
  const found = document.querySelector<T>(`#${id}`);
  if (!found) throw new Error(`The page has no #${id}`);
  return found;
}

/** Text always goes in as text, never as markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  textContent: string,
  className = '',
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), { textContent, className });
}

/** The button, link or field that an event is aimed at. A field is known by the label around it. */
export function controlOf({ target }: Event): Element | null {
  return (target as Element).closest('button, a, label');
}

export function isScreenKey(control: Element): boolean {
  return control.closest('#keyboard') !== null;
}

/** Enter and Space send a button a `click` too. */
export function isFromKeyboard({ detail }: MouseEvent): boolean {
  return detail === 0;
}

/** Splits `total` things into rows of even length, and gives that length. */
export function evenColumns(total: number, mostInRow: number): number {
  return Math.ceil(total / Math.ceil(total / mostInRow)) || 1;
}
