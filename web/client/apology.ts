// What the page and the console say when a game cannot have the settings that were asked for.

import { counted, listed, quoted } from '../../worker/contract/text.ts';
import { SETTING_NAMES, type SettingName } from './links.ts';
import type { Resolved } from './settings.ts';

const LABELS = { list: 'list', length: 'length', difficulty: 'difficulty', maxMisses: 'miss limit' };
const MOST_NAMES_QUOTED = 3;

/** Names what could not be used, and what is used instead; or is empty. `whose` is such as "the link's". */
export function apologyFor(whose: string, used: Resolved, unknownNames: string[] = []): string {
  const sentences: string[] = [];
  if (used.isListGuessed) {
    sentences.push(`There is no list ${quoted(used.wanted.list)}. Using ${inUse('list', used)}.`);
  }
  if (used.refused.length > 0) sentences.push(aboutRefused(whose, used));
  if (unknownNames.length > 0) sentences.push(aboutUnknown(unknownNames, used));
  return sentences.join(' ');
}

function aboutRefused(whose: string, used: Resolved): string {
  const labels = used.refused.map((name) => LABELS[name]);
  const changes = used.refused.map((name) => `${inUse(name, used)} in place of ${quoted(used.wanted[name])}`);
  return `Sorry, ${whose} ${listed(labels)} cannot be used. Using ${listed(changes)}.`;
}

function aboutUnknown(unknownNames: string[], used: Resolved): string {
  const names = listed(unknownNames.slice(0, MOST_NAMES_QUOTED).map(quoted));
  const verb = unknownNames.length > 1 ? 'are not settings' : 'is not a setting';
  const worthNaming = SETTING_NAMES.filter((name) => name !== 'list' || used.choices.list);
  return `The link's ${names} ${verb}. Using ${listed(worthNaming.map((name) => inUse(name, used)))}.`;
}

function inUse(name: SettingName, { choices, list }: Resolved): string {
  return {
    list: `the list "${list.name}"`,
    length: choices.length ? counted(Number(choices.length), 'letter') : 'any length',
    difficulty: `${choices.difficulty} difficulty`,
    maxMisses: choices.maxMisses ? `a limit of ${choices.maxMisses}` : 'no limit',
  }[name];
}
