// The settings of the next game: what is wanted, and what the server has to offer.

import type { GameView, Options } from '../worker/contract/schemas.ts';
import { counted } from '../worker/contract/text.ts';
import { DIFFICULTIES } from '../worker/engine/types.ts';
import { addressHasSettings, showSettingsInAddress } from './address.ts';
import { api } from './api.ts';
import { apologyFor } from './client/apology.ts';
import { type Choices, queryFor, settingsIn } from './client/links.ts';
import { choicesOf, DEFAULTS, type Resolved, resolve } from './client/settings.ts';
import { recall, store } from './memory/storage.ts';
import { carryOverBests } from './memory/upgrade.ts';
import { showFields } from './screen/fields.ts';

const FIRST_RETRY_MS = 2000;

/** The link that the page was opened with, until a game or a choice has been made from it. */
let link = settingsIn(location.search);
const kept = settingsIn(String(recall('settings')));
let wanted: Choices = { ...DEFAULTS, ...(link.named ?? kept.named) };
let options: Options | undefined;
let hasShownGame = false;
let retryTimer: number | undefined;

show();

export async function loadOptions(): Promise<void> {
  options = await api.options();
  // Version 0.1 had one list, which is now called `english`, unless other words have taken its place.
  carryOverBests(resolve({ ...DEFAULTS, list: 'english' }, options).list.name);
  nameListInAddress();
  show();
}

/** Keeps the fields up to date, without a word to the player. After a failure it tries again, ever more slowly. */
export function refreshOptions(retryMs = FIRST_RETRY_MS): void {
  loadOptions().catch(() => {
    clearTimeout(retryTimer);
    retryTimer = setTimeout(() => refreshOptions(retryMs * 2), retryMs);
  });
}

export async function nextSettings(): Promise<Resolved> {
  if (!options) await loadOptions();
  return resolve(wanted, offered());
}

/** These always name their list, so that they mean the same after the server's lists have changed. */
export async function nextChoices(): Promise<Choices> {
  const { choices, list } = await nextSettings();
  return { ...choices, list: list.name };
}

export function listsOnOffer(): string[] {
  return offered().lists.map(({ name }) => name);
}

/**
 * A link plays the list that its sender was playing. So a game's link brings that game's settings, and once a game
 * is shown, the address names the list.
 */
export function followGame(game: GameView, { isLinked }: { isLinked: boolean }): void {
  if (isLinked) takeSettingsOf(game);
  hasShownGame = true;
  nameListInAddress();
  show();
}

/** Among several lists, a game that comes back brings its settings too, unless the player's own are for its list. */
export function followResumed(game: GameView): void {
  const hasOwnSettings = kept.named && resolve(wanted, offered()).list.name === game.list;
  if (listsOnOffer().length > 1 && !hasOwnSettings) takeSettingsOf(game);
}

/** As if they were written in the link, so they are not kept. A link's own settings come first. */
function takeSettingsOf(game: GameView): void {
  if (addressHasSettings()) return;
  wanted = { ...choicesOf(game), length: '' };
  link = { ...link, named: wanted };
  showSettingsInAddress(wanted);
}

/** A bare address would play whichever list its reader once chose. Until a game is shown, it has to stay bare. */
function nameListInAddress(): void {
  const [first = '', second] = listsOnOffer();
  if (!hasShownGame || !second) return;
  wanted = { ...wanted, list: wanted.list || first };
  showSettingsInAddress(wanted);
}

/** Gives the apology for any setting that had to be replaced. It is made once, and not at every game or visit. */
export function acceptReplacements(): string {
  const used = resolve(wanted, offered());
  const apology = apologyFor(link.named ? "the link's" : 'the chosen', used, link.unknownNames);
  if (!link.named && (used.refused.length > 0 || used.isListGuessed)) keep(used.choices);
  use(used.choices);
  return apology;
}

/** Takes the player's choices. Gives what there is to say, if the length had to change with the list. */
export function choose(chosen: Choices): string | undefined {
  wanted = chosen;
  const { choices, refused, list } = resolve(wanted, offered());
  keep(choices);
  use(choices);
  if (!refused.includes('length')) return undefined;
  const length = counted(Number(chosen.length), 'letter');
  return `The list "${list.name}" has no words of ${length}, so Length is now Any.`;
}

/** For the next visit with no settings in its address. */
function keep(choices: Choices): void {
  store('settings', queryFor(choices));
}

/** The address changes too, or a reload would bring back the settings of the link. */
function use(choices: Choices): void {
  link = { unknownNames: [] };
  wanted = choices;
  showSettingsInAddress(choices);
  show();
}

/** Until the options come, the list and length on offer are the ones wanted. */
function offered(): Options {
  const lengths = Number(wanted.length) > 0 ? [Number(wanted.length)] : [];
  const lists = [{ name: wanted.list, language: '', lengths, size: 0 }];
  return options ?? { lengths, difficulties: [...DIFFICULTIES], lists };
}

function show(): void {
  showFields(resolve(wanted, offered()), offered());
}
