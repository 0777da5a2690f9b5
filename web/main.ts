// Connects the controls to what they do.

import { showSettingsInAddress } from './address.ts';
import { gameIdIn } from './client/links.ts';
import { byId } from './dom.ts';
import { carryOverGames } from './memory/upgrade.ts';
import * as play from './play.ts';
import { readFields } from './screen/fields.ts';
import { keysShown, onTap } from './screen/keyboard.ts';
import { offerLink } from './screen/share.ts';
import { choose, nextChoices } from './settings.ts';
import { onTyped } from './typing.ts';

const isAsking = (): boolean => !byId('question').hidden;

/** A question starts on No. Otherwise the focus leaves the control, so that a stray Enter does not press it again. */
function press(act: () => void): void {
  act();
  byId(isAsking() ? 'keep-playing' : 'word').focus({ preventScroll: true });
}

const BUTTONS = {
  'give-up': play.askToGiveUp,
  'new-game': play.newGame,
  'clear-record': play.askToClear,
  'yes-give-up': () => play.answer(true),
  'yes-clear': () => play.answer(true),
  'keep-playing': () => play.answer(false),
  retry: play.retry,
};
for (const [id, act] of Object.entries(BUTTONS)) byId(id).addEventListener('click', () => press(act));

onTap(play.guess);
onTyped(keysShown, (typed) => {
  if (isAsking() && /^[yn]$/i.test(typed)) press(() => play.answer(/y/i.test(typed)));
  else play.guess(typed);
});
document.addEventListener('keydown', ({ key, repeat, target }) => {
  if (key === 'Escape' && isAsking()) press(() => play.answer(false));
  if (key === 'Enter' && !repeat && !(target as Element).closest('button, select, dialog')) play.passResult();
});

byId('settings').addEventListener('change', () => {
  const remark = choose(readFields());
  if (remark) play.say(remark);
});
byId('offer-link').addEventListener('click', () => {
  nextChoices().then(offerLink, ({ message }) => play.say(message));
});
byId('close-share').addEventListener('click', () => byId<HTMLDialogElement>('share').close());

// `hashchange` comes later, and a letter typed in between would go to the game being left.
window.addEventListener('popstate', () => {
  showSettingsInAddress();
  play.openGame(gameIdIn(location));
});
for (const type of ['focus', 'visibilitychange']) {
  window.addEventListener(type, () => document.hidden || play.catchUp());
}
window.addEventListener('storage', play.showAgain);
window.addEventListener('pagehide', play.leavePage);

carryOverGames();
play.openGame(gameIdIn(location));
