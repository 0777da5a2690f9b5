import { focusWord } from './board.ts';
import { byId } from './dom.ts';
import { onKey } from './keyboard.ts';
import { Table } from './table.ts';

let table = new Table();

function nextTable(): Table {
  table.leave();
  table = new Table();
  return table;
}

/** The address names the game, so a reload, the back button and a shared link all come through here. */
function followAddress(): void {
  const id = location.hash.slice(1);
  if (id) nextTable().open(id);
  else nextTable().start((newId) => history.replaceState(null, '', `#${newId}`));
}

byId('new-game').addEventListener('click', () => {
  focusWord();
  nextTable().start((id) => history[location.hash ? 'pushState' : 'replaceState'](null, '', `#${id}`));
});
byId('retry').addEventListener('click', () => {
  focusWord();
  table.retry();
});
byId('give-up').addEventListener('click', () => table.giveUp());
onKey((character) => table.guess(character));

// `hashchange` comes later, and a letter typed in between would go to the game being left.
window.addEventListener('popstate', followAddress);
window.addEventListener('focus', () => table.refresh());
document.addEventListener('visibilitychange', () => document.hidden || table.refresh());
followAddress();
