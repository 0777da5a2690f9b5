// The dialog that hands out links and results. It shows each as text, since a page in a frame or on a local
// network may have no clipboard.
import { isLoopback } from '../../worker/contract/loopback.ts';
import type { GameView } from '../../worker/contract/schemas.ts';
import { type Choices, queryFor } from '../client/links.ts';
import { choicesOf } from '../client/settings.ts';
import { byId } from '../dom.ts';
import { resultToShare } from './ending.ts';

const FIELDS = ['result', 'link', 'game-link'] as const;
type Field = (typeof FIELDS)[number];

const dialog = byId<HTMLDialogElement>('share');
byId('only-here').hidden = !isLoopback(location.hostname);
byId('close-share').addEventListener('click', closeDialog);
for (const field of FIELDS) byId(`copy-${field}`).addEventListener('click', () => copy(field));

let isSheetOpen = false;

export function isDialogOpen(): boolean {
  return dialog.open;
}

export function closeDialog(): void {
  dialog.close();
}

export function offerLinks(choices: Choices, game: GameView | undefined): void {
  offer({ link: linkTo(choices), 'game-link': game && `${location.origin}/#${game.id}` });
  copy('link');
}

export async function offerResult(game: GameView): Promise<void> {
  const text = `${resultToShare(game)} ${linkTo(choicesOf(game))}`;
  if (isSheetOpen || (await toShareSheet(text))) return;
  offer({ result: text });
  copy('result');
}

/** Whether the player was shown the sheet. It is for touch screens, since a desktop's may have no Copy. */
async function toShareSheet(text: string): Promise<boolean> {
  if (!matchMedia('(pointer: coarse)').matches) return false;
  isSheetOpen = true;
  try {
    await navigator.share({ text });
    return true;
  } catch (error) {
    const isCancelled = (error as Error).name === 'AbortError';
    return isCancelled;
  } finally {
    isSheetOpen = false;
  }
}

function linkTo(choices: Choices): string {
  return `${location.origin}/?${queryFor(choices)}`;
}

function offer(texts: Partial<Record<Field, string>>): void {
  for (const field of FIELDS) {
    const text = texts[field] ?? '';
    byId(`${field}-offer`).hidden = !text;
    byId(`${field}-room`).dataset.text = text;
    byId<HTMLTextAreaElement>(field).value = text;
  }
  dialog.showModal();
}

/** If the browser refuses, the text is left selected, ready to be copied by hand. */
async function copy(field: Field): Promise<void> {
  const box = byId<HTMLTextAreaElement>(field);
  box.focus();
  box.select();
  const isCopied = await toClipboard(box.value);
  for (const one of FIELDS) byId(`copy-${one}`).textContent = isCopied && one === field ? 'Copied' : 'Copy';
}

async function toClipboard(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // The older way copies the selection, and needs no secure address.
    return document.execCommand('copy');
  }
}
