// Taps and clicks. A double tap is meant as one.
import { byId, controlOf, isFromKeyboard, isScreenKey } from '../dom.ts';
import { guess } from '../play.ts';

const DOUBLE_TAP_MS = 500;
const SAME_PLACE_PX = 24;
/** A key that is tapped again this soon keeps its answer, and is not called a repeat. */
const SAME_GUESS_MS = 1000;

let last: { control: Element; click: MouseEvent } | undefined;
let lastKey: { button: HTMLElement; timeStamp: number } | undefined;

export function listenToScreenKeys(): void {
  byId('keyboard').addEventListener('click', ({ target, timeStamp }) => {
    const button = (target as Element).closest('button');
    if (!button) return;
    const isQuick = button === lastKey?.button && timeStamp - lastKey.timeStamp < SAME_GUESS_MS;
    lastKey = { button, timeStamp };
    guess(button.value, isQuick || button.classList.contains('waiting'));
  });
}

/**
 * A tap can change what is under the finger: a question goes, or a dialog opens. So a second tap counts only on the
 * control that took the first. Keys never move, so two keys are two guesses.
 */
export function ignoreStrayTaps(): void {
  // A field opens on `mousedown`, and a button waits for the `click`.
  for (const type of ['mousedown', 'click'] as const)
    document.addEventListener(type, checkTap, { capture: true });
}

function checkTap(tap: MouseEvent): void {
  const control = controlOf(tap);
  if (!control || isFromKeyboard(tap)) return;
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
  return first === second || [first, second].every(isScreenKey);
}
