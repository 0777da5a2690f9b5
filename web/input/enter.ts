// Enter belongs to the control that has the focus, unless a click or a tap left the focus there.
import { controlOf } from '../dom.ts';

let pointedAt: Element | null = null;

/** Passes on each Enter that belongs to no control. */
export function onSpareEnter(handle: (event: KeyboardEvent) => void): void {
  document.addEventListener('pointerdown', (event) => {
    pointedAt = controlOf(event);
  });
  document.addEventListener('keydown', (event) => {
    if (event.key === 'Tab') pointedAt = null;
    if (event.key !== 'Enter' || event.repeat) return;
    const control = controlOf(event);
    if (!control || control === pointedAt) handle(event);
  });
}
