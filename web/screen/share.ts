import { isLoopback } from '../../worker/contract/loopback.ts';
import { type Choices, queryFor } from '../client/links.ts';
import { byId } from '../dom.ts';

/** The link is always shown, since a page in a frame or on a local network may have no clipboard. */
export async function offerLink(choices: Choices): Promise<void> {
  const link = `${location.origin}/?${queryFor(choices)}`;
  const field = byId<HTMLTextAreaElement>('link');
  field.value = link;
  byId('link-room').dataset.link = link;
  byId('link-advice').textContent = 'Copy this link.';
  byId('link-reach').textContent = isLoopback(location.hostname)
    ? 'This address works on this computer only. For other devices, open the game at its network address first.'
    : 'Everyone who opens it gets a game of their own, with these settings.';
  byId<HTMLDialogElement>('share').showModal();
  field.select();
  try {
    await navigator.clipboard.writeText(link);
    byId('link-advice').textContent = 'The link is copied.';
  } catch {
    // The link is selected, ready to be copied by hand.
  }
}
