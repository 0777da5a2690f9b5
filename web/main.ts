// Connects the controls to what they do.
import { gameInAddress } from './address.ts';
import { byId, onClick } from './dom.ts';
import * as play from './play.ts';
import { keysShown, onTap } from './screen/keyboard.ts';
import { focusWord } from './screen/word.ts';
import { onChoice } from './settings/fields.ts';
import { choose, linkToSettings, refreshOptions } from './settings/next-game.ts';
import { offerLink } from './settings/share.ts';
import { onTyped } from './typing.ts';

/** The buttons that these keys press while the page asks whether to give up. */
const ANSWERS: Record<string, string> = { y: 'yes-give-up', n: 'keep-playing' };

/** A reload, the Back button and a shared link all come through here. */
function followAddress(): void {
  const id = gameInAddress();
  play.openGame(id);
  // A new game asks for the options itself.
  if (id) refreshOptions();
}

function newGame(): void {
  play.newGame();
  refreshOptions();
}

function catchUp(): void {
  if (document.hidden) return;
  void play.catchUp();
  refreshOptions();
}

onTap(play.guess);
onTyped(keysShown, (typed) => {
  const answer = byId('question').hidden ? undefined : ANSWERS[typed.toLowerCase()];
  if (answer) byId(answer).click();
  else play.guess(typed);
});

const buttons = {
  'new-game': newGame,
  retry: play.retry,
  'yes-give-up': play.giveUp,
  'keep-playing': play.keepPlaying,
};
for (const [id, act] of Object.entries(buttons)) {
  onClick(id, () => {
    focusWord();
    act();
  });
}
onClick('give-up', () => {
  play.askToGiveUp();
  byId('keep-playing').focus();
});
byId('question').addEventListener('keydown', ({ key }) => key === 'Escape' && byId('keep-playing').click());

onChoice(choose);
onClick('offer-link', () => offerLink(linkToSettings()));
onClick('close-share', () => byId<HTMLDialogElement>('share').close());

// `hashchange` comes later, and a letter typed in between would go to the game being left.
window.addEventListener('popstate', followAddress);
window.addEventListener('focus', catchUp);
document.addEventListener('visibilitychange', catchUp);
followAddress();
