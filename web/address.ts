// The address holds the settings of the next game, and after the # the id of this one.
import { gameIdIn, isLoopback } from '../worker/contract/links.ts';
import { byId } from './dom.ts';

let search = location.search;

export function showGameInAddress(id: string): void {
  const last = gameIdIn(location);
  // In a frame, the Back button belongs to the page around it.
  const keepsLastGame = last !== '' && last !== id && window.parent === window;
  history[keepsLastGame ? 'pushState' : 'replaceState'](null, '', `#${id}`);
}

/** With no query it shows the latest again, because Back brings older settings along with an older game. */
export function showSettingsInAddress(query?: string): void {
  if (query) search = `?${query}`;
  history.replaceState(null, '', location.pathname + search + location.hash);
}

/** The link is always shown, since a page in a frame or on a local network may have no clipboard. */
export async function offerLink(query: string): Promise<void> {
  const field = byId<HTMLInputElement>('link');
  field.value = `${location.origin}/?${query}`;
  byId('link-advice').textContent = 'Copy this link.';
  byId('link-reach').textContent = isLoopback(location.hostname)
    ? 'This address works on this computer only. For other devices, open the game at its network address first.'
    : 'Everyone who opens it gets a game of their own, with these settings.';
  byId<HTMLDialogElement>('share').showModal();
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    byId('link-advice').textContent = 'The link is copied.';
  } catch {
    // The link is selected, ready to be copied by hand.
  }
}
