// The keys of a real keyboard, while the page asks a question.
import { byId } from '../dom.ts';
import { isDialogOpen } from '../screen/share.ts';

const question = byId('question');
/** Whether a character has been typed since the focus came to an answer. */
let isTyping = false;

export function isAsking(): boolean {
  return !question.hidden;
}

export function onQuestionKeys(sayNo: () => void): void {
  question.addEventListener('focusin', () => {
    isTyping = false;
  });
  document.addEventListener('keydown', (event) => {
    if (!isAsking() || isDialogOpen()) return;
    if (event.key === 'Escape') sayNo();
    if (event.key === 'Tab') focusOtherAnswer(event);
    // The space of "no thanks" would press No, and the letters after it would be played.
    if (event.key === ' ' && isTyping) event.preventDefault();
    isTyping ||= /^\S$/u.test(event.key);
  });
}

/** Tab would otherwise go from No to the key A, where Enter plays a letter. */
function focusOtherAnswer(event: KeyboardEvent): void {
  event.preventDefault();
  question.querySelector<HTMLElement>('button:not(:focus)')?.focus();
}
