import type { SettingName } from '../../worker/contract/link.ts';
import type { Options } from '../../worker/contract/schemas.ts';
import { DIFFICULTIES } from '../../worker/engine/types.ts';
import { byId } from '../dom.ts';
import { titleCase } from '../wording.ts';
import { type Choices, choicesFrom, MISS_LIMITS, resolve } from './choices.ts';

/** A field's id is its setting's name. */
const field = (name: SettingName): HTMLSelectElement => byId(name);

export function onChoice(handle: (choices: Choices) => void): void {
  byId('settings').addEventListener('change', () => handle(choicesFrom((name) => field(name).value)));
}

/** Until the options come, the list and length on offer are the ones wanted. */
export function showFields(wanted: Choices, options = optionsAssumedFor(wanted)): void {
  const { choices, list } = resolve(wanted, options);
  const hasSeveralLists = options.lists.length > 1;
  const lists = hasSeveralLists ? options.lists.map(({ name }) => name) : [choices.list];

  document.body.classList.toggle('several-lists', hasSeveralLists);
  offer('list', lists, hasSeveralLists ? list.name : choices.list, String);
  offer('length', ['', ...list.lengths], choices.length, (length) => length || 'Any');
  offer('difficulty', options.difficulties, choices.difficulty, titleCase);
  offer('maxMisses', ['', ...MISS_LIMITS], choices.maxMisses, (limit) => limit || 'None');
}

function optionsAssumedFor({ list, length }: Choices): Options {
  const lengths = Number(length) > 0 ? [Number(length)] : [];
  return { lengths, difficulties: [...DIFFICULTIES], lists: [{ name: list, language: '', lengths }] };
}

/** Each option has a value apart from its label, which a browser may translate. */
function offer(
  name: SettingName,
  values: (string | number)[],
  chosen: string,
  labelOf: (value: string) => string,
): void {
  const select = field(name);
  // Replacing the options would close a field that the player has open.
  if (JSON.stringify([...select.options].map(({ value }) => value)) !== JSON.stringify(values.map(String))) {
    select.replaceChildren(...values.map(String).map((value) => new Option(labelOf(value), value)));
  }
  if (select.value !== chosen) select.value = chosen;
}
