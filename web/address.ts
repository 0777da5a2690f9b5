// The address holds the settings of the next game, and after the # the id of this one.
import { gameIdIn, settingsIn } from './client/links.ts';

let search = location.search;

export function addressHasSettings(): boolean {
  return settingsIn(search).named !== undefined;
}

/** Back leads from the next game to the last one. A game that was opened takes the place of its own address. */
export function showGameInAddress(id: string, { isNext }: { isNext: boolean }): void {
  // In a frame, the Back button belongs to the page around it.
  const keepsLastGame = isNext && gameIdIn(location) !== '' && window.parent === window;
  history[keepsLastGame ? 'pushState' : 'replaceState'](null, '', `#${id}`);
}

/** With no query it shows the latest again, because Back brings older settings along with an older game. */
export function showSettingsInAddress(query?: string): void {
  if (query) search = `?${query}`;
  history.replaceState(null, '', location.pathname + search + location.hash);
}
