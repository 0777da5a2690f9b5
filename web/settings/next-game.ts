// The settings of the next game, in the fields, the address and storage. The rule for them is in wanted.ts.
import type { GameView, Options } from '../../worker/contract/schemas.ts';
import { counted } from '../../worker/contract/text.ts';
import { DIFFICULTIES } from '../../worker/engine/types.ts';
import { apologyFor } from '../client/apology.ts';
import { type Choices, queryFor, settingsIn } from '../client/links.ts';
import { type Resolved, resolve } from '../client/settings.ts';
import { recall, store } from '../memory/storage.ts';
import { showFields } from '../screen/fields.ts';
import { readAddress, writeAddress } from './address.ts';
import { knownOptions, loadOptions } from './on-offer.ts';
import { type Sources, wantedFrom } from './wanted.ts';

export async function nextSettings(): Promise<Resolved> {
  const options = knownOptions() ?? (await loadOptions());
  return resolve(wanted(), options);
}

/** These always name their list, so that they mean the same after the server's lists have changed. */
export async function nextChoices(): Promise<Choices> {
  const { choices, list } = await nextSettings();
  return { ...choices, list: list.name };
}

export function listsOnOffer(): string[] {
  return knownOptions()?.lists.map(({ name }) => name) ?? [];
}

export function showSettingsInFields(): void {
  const choices = wanted();
  const options = offered(choices);
  showFields(resolve(choices, options), options);
}

/** Shows the settings in the fields and the address. A mistake in the address is left for the next new game. */
export function showSettings(linked?: GameView): void {
  show(wanted({ linked }), readAddress().unknownNames);
}

/**
 * Gives an apology for each wanted setting that is not on offer. The replacements are written into the address, and
 * into the kept choices if those were at fault, so that the next game needs no apology.
 */
export function acceptReplacements(resumed?: GameView): string {
  const choices = wanted({ resumed });
  const used = resolve(choices, offered(choices));
  const isChosen = areKept(choices);
  const apology = apologyFor(isChosen ? 'the chosen' : "the link's", used, readAddress().unknownNames);
  if (isChosen) keep(used.choices);
  show(used.choices);
  return apology;
}

/** Takes the player's choices. Gives what there is to say, if the length had to change with the list. */
export function choose(chosen: Choices): string | undefined {
  const { choices, refused, list } = resolve(chosen, offered(chosen));
  keep(choices);
  show(choices);
  if (!refused.includes('length')) return undefined;
  const length = counted(Number(chosen.length), 'letter');
  return `The list "${list.name}" has no words of ${length}, so Length is now Any.`;
}

function wanted(games: Pick<Sources, 'linked' | 'resumed'> = {}): Choices {
  return wantedFrom({ address: readAddress().named, kept: recallKept(), ...games });
}

/** Among several lists the address names one, or it would play whichever its reader once chose. */
function show(choices: Choices, unknownNames: string[] = []): void {
  const [first = '', second] = listsOnOffer();
  const named = second ? { ...choices, list: choices.list || first } : choices;
  writeAddress({ named, unknownNames });
  showSettingsInFields();
}

function keep(choices: Choices): void {
  store('settings', queryFor(choices));
}

function recallKept(): Partial<Choices> | undefined {
  return settingsIn(String(recall('settings'))).named;
}

function areKept(choices: Choices): boolean {
  const kept = recallKept();
  return kept !== undefined && queryFor(choices) === queryFor(wantedFrom({ kept }));
}

/** Until the options come, the list and length on offer are the ones wanted. */
function offered({ list, length }: Choices): Options {
  const lengths = Number(length) > 0 ? [Number(length)] : [];
  const lists = [{ name: list, language: '', lengths, size: 0 }];
  return knownOptions() ?? { lengths, difficulties: [...DIFFICULTIES], lists };
}
