// The settings of the next game: what is wanted, what the server has to offer, and the fields that show both.
import { type Choices, queryFor, type SettingName, settingsIn } from '../worker/contract/links.ts';
import type { Options } from '../worker/contract/schemas.ts';
import {
  apologyFor,
  choicesFrom,
  DEFAULTS,
  MISS_LIMITS,
  type Resolved,
  resolve,
} from '../worker/contract/settings.ts';
import { counted } from '../worker/contract/text.ts';
import { DIFFICULTIES } from '../worker/engine/types.ts';
import { showSettingsInAddress } from './address.ts';
import { api } from './api.ts';
import { byId } from './dom.ts';
import { carryOverBests } from './memory/record.ts';
import { recall, store } from './memory/storage.ts';
import { titleCase } from './screen/wording.ts';

const FIRST_RETRY_MS = 2000;

/** The link that the page was opened with, until a game or a choice has been made from it. */
let link = settingsIn(location.search);
let wanted: Choices = { ...DEFAULTS, ...(link.named ?? settingsIn(String(recall('settings'))).named) };
let options: Options | undefined;
let retryTimer: number | undefined;

showFields();

export async function loadOptions(): Promise<Options> {
  options = await api.options();
  carryOverBests(resolve({ ...DEFAULTS, list: 'english' }, options).list.name);
  showFields();
  return options;
}

/** Keeps the fields up to date, without a word to the player. After a failure it tries again, ever more slowly. */
export function refreshOptions(retryMs = FIRST_RETRY_MS): void {
  loadOptions().catch(() => {
    clearTimeout(retryTimer);
    retryTimer = setTimeout(() => refreshOptions(retryMs * 2), retryMs);
  });
}

/** The query always names its list, so that it means the same after the server's lists have changed. */
export async function nextSettings(): Promise<Resolved & { query: string; apology: string }> {
  const used = resolve(wanted, options ?? (await loadOptions()));
  return {
    ...used,
    query: queryFor({ ...used.choices, list: used.list.name }),
    apology: apologyFor(link.named ? "the link's" : 'the chosen', used, link.unknownNames),
  };
}

/** The player has heard the apology, and need not hear it at every game or visit. */
export function acceptReplacements(): void {
  const { choices, refused } = resolve(wanted, offered());
  if (!link.named && refused.length > 0) keep(choices);
  link = { unknownNames: [] };
  wanted = choices;
}

/** Takes up what the fields say. Gives what there is to tell the player, if another field had to change. */
export function readFields(): string | undefined {
  wanted = choicesFrom((name) => byId<HTMLSelectElement>(name).value);
  const length = counted(Number(wanted.length), 'letter');
  const { choices, refused, list } = resolve(wanted, offered());
  keep(choices);
  if (refused.includes('length'))
    return `The list "${list.name}" has no words of ${length}, so Length is now Any.`;
}

/** The address changes too, or a reload would bring back the settings of the link. */
function keep(choices: Choices): void {
  link = { unknownNames: [] };
  wanted = choices;
  store('settings', queryFor(wanted));
  showSettingsInAddress(queryFor(wanted));
  showFields();
}

/** Until the options come, the list and length on offer are the ones wanted. */
function offered(): Options {
  const lengths = Number(wanted.length) > 0 ? [Number(wanted.length)] : [];
  const lists = [{ name: wanted.list, language: '', lengths, size: 0 }];
  return options ?? { lengths, difficulties: [...DIFFICULTIES], lists };
}

function showFields(): void {
  const { lists, difficulties } = offered();
  const { choices, list } = resolve(wanted, offered());
  const names = lists.map(({ name }) => name);
  const hasSeveralLists = lists.length > 1;

  document.body.classList.toggle('several-lists', hasSeveralLists);
  offer('list', hasSeveralLists ? names : [choices.list], hasSeveralLists ? list.name : choices.list, String);
  offer('length', ['', ...list.lengths], choices.length, (length) => length || 'Any');
  offer('difficulty', difficulties, choices.difficulty, titleCase);
  offer('maxMisses', ['', ...MISS_LIMITS], choices.maxMisses, (limit) => limit || 'None');
}

/** A field's id is its setting's name. Each option has a value apart from its label, which may be translated. */
function offer(
  name: SettingName,
  values: unknown[],
  chosen: string,
  labelOf: (value: string) => string,
): void {
  const select = byId<HTMLSelectElement>(name);
  // Replacing the options would close a field that the player has open.
  if (JSON.stringify([...select.options].map(({ value }) => value)) !== JSON.stringify(values.map(String))) {
    select.replaceChildren(...values.map(String).map((value) => new Option(labelOf(value), value)));
  }
  if (select.value !== chosen) select.value = chosen;
}
