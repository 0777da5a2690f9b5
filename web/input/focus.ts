// Where the focus is, and what has happened there since it came.
import { byId, controlOf, isFromKeyboard, isScreenKey } from '../dom.ts';
import { isAsking } from '../play.ts';
import type { Focus } from './meaning.ts';

type Use = Omit<Focus, 'on' | 'options'>;

const UNUSED: Use = { isPointedAt: false, hasChoice: false, hasTyped: false, search: '' };

/** The control that the last key or tap was aimed at. Any other control counts as unused. */
let last: { control: Element | null; use: Use } | undefined;

export function watchFocus(): void {
  // A field may open with no `click`. A click on its label takes the focus away first, and then gives it back.
  document.addEventListener('pointerdown', (event) => noteUse(event, { isPointedAt: true }));
  // When a key confirms a field's open list, Chromium sends a `click`. If the value is the same, no `change` follows.
  document.addEventListener('click', (event) => {
    noteUse(event, isFromKeyboard(event) ? { hasChoice: true } : { isPointedAt: true });
  });
  document.addEventListener('change', (event) => noteUse(event, { hasChoice: true }));
  document.addEventListener('focusout', (event) => {
    // A control stays the active element if it is the whole window that loses the focus.
    if (controlOf(event) === last?.control && event.target !== document.activeElement) last = undefined;
  });
}

export function noteUse(event: Event, change: Partial<Use>): void {
  last = { control: controlOf(event), use: { ...useAt(event), ...change } };
}

/** A key's event is aimed at whatever has the focus. */
export function focusAt(event: KeyboardEvent): Focus {
  const control = controlOf(event);
  const options = [...(control?.querySelectorAll('option') ?? [])].map(({ label }) => label);
  return { on: kindOf(control), options, ...useAt(event) };
}

function useAt(event: Event): Use {
  return controlOf(event) === last?.control ? last.use : UNUSED;
}

function kindOf(control: Element | null): Focus['on'] {
  if (!control) return 'nothing';
  if (isScreenKey(control)) return 'key';
  return control.matches('label') ? 'field' : 'button or link';
}

/** Does what a button does, and moves the focus on. */
export function press(act: () => void): void {
  act();
  settleFocus();
}

/** A question starts on No. Otherwise the focus leaves the control, so that a stray Enter does not press it again. */
export function settleFocus(): void {
  byId(isAsking() ? 'no' : 'word').focus({ preventScroll: true });
  if (isAsking()) byId('notice').scrollIntoView({ block: 'nearest' });
}

export function focusOtherAnswer(): void {
  byId('question').querySelector<HTMLElement>('button:not(:focus)')?.focus();
}
