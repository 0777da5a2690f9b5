// Connects the controls to what they do.

import { byId } from './dom.ts';
import { press, settleFocus, watchFocus } from './input/focus.ts';
import { listenToKeys } from './input/keys.ts';
import { ignoreStrayTaps, listenToScreenKeys } from './input/taps.ts';
import { upgradeStorage } from './memory/upgrade.ts';
import * as play from './play.ts';
import { readFields } from './screen/fields.ts';
import { closeDialog, offerLinks, offerResult } from './screen/share.ts';
import { choose, nextChoices } from './settings/next-game.ts';
import { isReturnVisit } from './tab.ts';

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
listenToScreenKeys();
watchFocus();
listenToKeys();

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
