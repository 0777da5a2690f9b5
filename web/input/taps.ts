// A press can change what is under the finger: a question goes, or a dialog opens. The second tap of a double
// tap would then press something that the player never aimed at.
import { controlOf } from '../dom.ts';

const DOUBLE_TAP_MS = 500;
const SAME_PLACE_PX = 24;

let last: { control: Element; click: MouseEvent } | undefined;

/** A second tap counts only on the control that took the first. Keys never move, so two keys are two guesses. */
export function ignoreStrayTaps(): void {
  // A field opens on `mousedown`, and a button waits for the `click`.
  for (const type of ['mousedown', 'click'] as const)
    document.addEventListener(type, checkTap, { capture: true });
}

function checkTap(tap: MouseEvent): void {
  const control = controlOf(tap);
  const isFromKeyboard = tap.detail === 0;
  if (!control || isFromKeyboard) return;
  if (last && isDoubleTap(last.click, tap) && !belongTogether(last.control, control)) {
    tap.preventDefault();
    tap.stopPropagation();
  } else if (tap.type === 'click') {
    last = { control, click: tap };
  }
}

function isDoubleTap(first: MouseEvent, second: MouseEvent): boolean {
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < DOUBLE_TAP_MS && distance < SAME_PLACE_PX;
}

function belongTogether(first: Element, second: Element): boolean {
  return first === second || [first, second].every((control) => control.closest('#keyboard'));
}
