import { byId } from '../dom.ts';

/** The link is always shown, since a page in a frame or on a local network may have no clipboard. */
export async function offerLink(url: string): Promise<void> {
  const field = byId<HTMLInputElement>('link');
  const advice = byId('link-advice');
  field.value = url;
  advice.textContent = 'Copy this link.';
  byId<HTMLDialogElement>('share').showModal();
  field.select();
  try {
    await navigator.clipboard.writeText(url);
    advice.textContent = 'The link is copied.';
  } catch {
    // The link is selected, ready to be copied by hand.
  }
}
