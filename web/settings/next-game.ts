// The settings of the next game: what is wanted, and what the server has to offer.
import type { NewGameRequest, Options } from '../../worker/contract/schemas.ts';
import type { Difficulty } from '../../worker/engine/types.ts';
import { showSettingsInAddress } from '../address.ts';
import { api } from '../api.ts';
import { carryOverBests } from '../memory/record.ts';
import { recall, store } from '../memory/storage.ts';
import { apologyForNames, apologyForValues } from './apology.ts';
import { type Choices, DEFAULTS, resolve } from './choices.ts';
import { showFields } from './fields.ts';
import { type Link, queryFor, readLink } from './link.ts';

const FIRST_RETRY_MS = 2000;

/** The link that the page was opened with, until a game or a choice has been made from it. */
let link: Link | undefined = readLink(location.search);
let wanted = link.choices ?? readLink(String(recall('settings'))).choices ?? DEFAULTS;
let options: Options | undefined;
let retryTimer: number | undefined;

showFields(wanted);

/** The address changes too, or a reload would bring back the settings of the link. */
export function choose(choices: Choices): void {
  link = undefined;
  wanted = options ? resolve(choices, options).choices : choices;
  store('settings', queryFor(wanted));
  showSettingsInAddress(queryFor(wanted));
  showFields(wanted, options);
}

export async function loadOptions(): Promise<Options> {
  options = await api.options();
  const names = options.lists.map(({ name }) => name);
  carryOverBests(names.includes('english') ? 'english' : resolve(DEFAULTS, options).list.name);
  showFields(wanted, options);
  return options;
}

/** Keeps the fields up to date, without a word to the player. After a failure it tries again, ever more slowly. */
export function refreshOptions(retryMs = FIRST_RETRY_MS): void {
  loadOptions().catch(() => {
    clearTimeout(retryTimer);
    retryTimer = setTimeout(() => refreshOptions(retryMs * 2), retryMs);
  });
}

/** The apology is empty if all that was wanted can be had. */
export async function settingsForNewGame(): Promise<{
  request: NewGameRequest & { list: string };
  apology: string;
}> {
  const offered = options ?? (await loadOptions());
  const used = resolve(wanted, offered);
  const apologies = [
    apologyForValues(link?.choices ? "the link's" : 'the chosen', wanted, used),
    apologyForNames(link?.unknownNames ?? [], used),
  ];
  return {
    request: {
      list: used.list.name,
      length: Number(used.choices.length) || undefined,
      difficulty: used.choices.difficulty as Difficulty,
      maxMisses: Number(used.choices.maxMisses) || null,
    },
    apology: apologies.join(' ').trim(),
  };
}

/** The player has heard the apology, and need not hear it at every game or visit. */
export function acceptReplacements(): void {
  const usable = usableChoices();
  if (!link?.choices && queryFor(usable) !== queryFor(wanted)) choose(usable);
  link = undefined;
  wanted = usable;
}

/** Whoever opens it gets a game of their own. */
export function linkToSettings(): string {
  return `${location.origin}/?${queryFor(usableChoices())}`;
}

function usableChoices(): Choices {
  return options ? resolve(wanted, options).choices : wanted;
}
