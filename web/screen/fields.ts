// The fields that set the next game. A field's id is its setting's name.

import type { Options } from '../../worker/contract/schemas.ts';
import type { Choices, SettingName } from '../client/links.ts';
import { choicesFrom, MISS_LIMITS, type Resolved } from '../client/settings.ts';
import { byId } from '../dom.ts';
import { titleCase } from './wording.ts';

export function readFields(): Choices {
  return choicesFrom((name) => byId<HTMLSelectElement>(name).value);
}

export function showFields({ choices, list }: Resolved, { lists, difficulties }: Options): void {
  const names = lists.map(({ name }) => name);
  const hasSeveralLists = lists.length > 1;
  document.body.classList.toggle('several-lists', hasSeveralLists);
  if (hasSeveralLists) offer('list', names, list.name, String);
  // The hidden field keeps the choice as it is, so that playing on the only list is not taken for choosing it.
  else offer('list', [choices.list], choices.list, String);

  offer('length', ['', ...list.lengths], choices.length, (length) => length || 'Any');
  offer('difficulty', difficulties, choices.difficulty, titleCase);
  offer('maxMisses', ['', ...MISS_LIMITS], choices.maxMisses, (limit) => limit || 'None');
}

/** Each option has a value apart from its label, which a browser may translate. */
function offer(name: SettingName, all: unknown[], chosen: string, labelOf: (value: string) => string): void {
  const select = byId<HTMLSelectElement>(name);
  const values = all.map(String);
  const shown = [...select.options].map(({ value }) => value);
  // Replacing the options would close a field that the player has open.
  if (JSON.stringify(shown) !== JSON.stringify(values)) {
    select.replaceChildren(...values.map((value) => new Option(labelOf(value), value)));
  }
  if (select.value !== chosen) select.value = chosen;
}
