// Connects the controls to what they do.

import { byId } from './dom.ts';
import { onSpareEnter } from './input/enter.ts';
import { isAsking, onQuestionKeys } from './input/question.ts';
import { ignoreStrayTaps } from './input/taps.ts';
import { onTyped } from './input/typing.ts';
import { upgradeStorage } from './memory/upgrade.ts';
import * as play from './play.ts';
import { readFields } from './screen/fields.ts';
import { keysShown, onTap } from './screen/keyboard.ts';
import { closeDialog, isDialogOpen, offerLinks, offerResult } from './screen/share.ts';
import { choose, nextChoices } from './settings/next-game.ts';
import { isReturnVisit } from './tab.ts';

/** A question starts on No. Otherwise the focus leaves the control, so that a stray Enter does not press it again. */
function settleFocus(): void {
  byId(isAsking() ? 'no' : 'word').focus({ preventScroll: true });
  if (isAsking()) byId('notice').scrollIntoView({ block: 'nearest' });
}

function press(act: () => void): void {
  act();
  settleFocus();
}

function shareLinks(): void {
  nextChoices().then(
    (choices) => {
      play.noteLinkShown();
      offerLinks(choices, play.gameOnScreen());
    },
    ({ message }) => play.say(message),
  );
}

function shareResult(): void {
  const game = play.gameOnScreen();
  if (game) offerResult(game);
}

/** At the end of a game, Enter starts the next. */
function passResult(enter: KeyboardEvent): void {
  if (!play.gameOnScreen()?.word || isAsking() || isDialogOpen()) return;
  // This Enter is not meant for a link or field that still has the focus.
  enter.preventDefault();
  press(play.passResult);
}

const BUTTONS = {
  'give-up': play.askToGiveUp,
  'new-game': play.newGame,
  'clear-record': play.askToClear,
  yes: () => play.answer(true),
  no: () => play.answer(false),
  retry: play.retry,
  'offer-links': shareLinks,
  'offer-result': shareResult,
};
for (const [id, act] of Object.entries(BUTTONS)) byId(id).addEventListener('click', () => press(act));

ignoreStrayTaps();
onTap(play.guess);
onTyped(keysShown, play.type);
onSpareEnter(passResult);
onQuestionKeys(() => press(() => play.answer(false)));

byId('settings').addEventListener('change', () => {
  const remark = choose(readFields());
  if (remark) play.say(remark);
});
byId('share').addEventListener('close', settleFocus);

// `hashchange` comes later, and a letter typed in between would go to the game being left.
window.addEventListener('popstate', () => {
  closeDialog();
  play.openGame({ isReturn: true });
});
for (const type of ['focus', 'visibilitychange']) {
  window.addEventListener(type, () => document.hidden || play.catchUp());
}
window.addEventListener('storage', play.catchUpOnRecord);
window.addEventListener('pagehide', play.abandonGuess);

upgradeStorage();
play.openGame({ isReturn: isReturnVisit() });
