// The page's one listener for keys. It describes the situation, and does what meaning.ts makes of the key.
import * as play from '../play.ts';
import { keysShown } from '../screen/keyboard.ts';
import { isDialogOpen } from '../screen/share.ts';
import { isCharacter, isModifier, isShortcut } from './characters.ts';
import { focusAt, focusOtherAnswer, noteUse, press } from './focus.ts';
import { type Meaning, meaningOf, type Situation } from './meaning.ts';

/** How long a field goes on adding letters to its search. */
const SEARCH_MS = 1000;

let typedAt = -Infinity;
let followsDeadKey = false;

export function listenToKeys(): void {
  document.addEventListener('keydown', (event) => {
    const meaning = meaningOf(event, situationAt(event));
    remember(event, meaning);
    if (meaning.kind === 'browser' || meaning.kind === 'search') return;

    // Or a control would act on the key too, and Firefox may open its find bar.
    event.preventDefault();
    if (meaning.kind === 'guess') play.guess(meaning.typed);
    if (meaning.kind === 'next game') press(play.newGame);
    if (meaning.kind === 'try again') press(play.retry);
    if (meaning.kind === 'say no') press(() => play.answer(false));
    if (meaning.kind === 'other answer') focusOtherAnswer();
  });
}

function situationAt(event: KeyboardEvent): Situation {
  const msSinceTyping = event.timeStamp - typedAt;
  const focus = focusAt(event);
  return {
    isDialogOpen: isDialogOpen(),
    isAsking: play.isAsking(),
    isInPlay: play.isInPlay(),
    hasFailed: play.hasFailed(),
    msSinceResult: play.msSinceShown(),
    msSinceTyping,
    followsDeadKey,
    keys: keysShown(),
    focus: msSinceTyping < SEARCH_MS ? focus : { ...focus, search: '' },
  };
}

function remember(event: KeyboardEvent, meaning: Meaning): void {
  if (!isModifier(event)) followsDeadKey = event.key === 'Dead';
  const isTyped = isCharacter(event) && !isShortcut(event);
  if (isTyped) typedAt = event.timeStamp;
  const search = meaning.kind === 'search' ? meaning.text : '';
  noteUse(event, isTyped ? { hasTyped: true, search } : {});
}
