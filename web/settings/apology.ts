import { SETTING_NAMES, type SettingName } from '../../worker/contract/link.ts';
import { count } from '../wording.ts';
import type { Choices, Resolved } from './choices.ts';

const LABELS = { list: 'list', length: 'length', difficulty: 'difficulty', maxMisses: 'miss limit' };
const LONGEST_QUOTE = 20;
const MOST_NAMES_QUOTED = 3;

const and = (items: string[]): string => new Intl.ListFormat('en-GB').format(items);
const quote = (text: string): string =>
  `"${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}"`;

function describe(name: SettingName, { choices: { length, difficulty, maxMisses }, list }: Resolved): string {
  return {
    list: `the list "${list.name}"`,
    length: length ? count(Number(length), 'letter') : 'any length',
    difficulty: `${difficulty} difficulty`,
    maxMisses: maxMisses ? `a limit of ${maxMisses}` : 'no limit',
  }[name];
}

/** Names each value that is not on offer, and what takes its place. `whose` is such as "the link's". */
export function apologyForValues(whose: string, wanted: Choices, used: Resolved): string {
  if (used.refused.length === 0) return '';
  const labels = used.refused.map((name) => LABELS[name]);
  const changes = used.refused.map((name) => `${describe(name, used)} in place of ${quote(wanted[name])}`);
  return `Sorry, ${whose} ${and(labels)} cannot be used. Using ${and(changes)}.`;
}

export function apologyForNames(unknownNames: string[], used: Resolved): string {
  if (unknownNames.length === 0) return '';
  const names = and(unknownNames.slice(0, MOST_NAMES_QUOTED).map(quote));
  const settings = SETTING_NAMES.filter((name) => name !== 'list' || used.choices.list).map((name) =>
    describe(name, used),
  );
  return `The link's ${names} ${unknownNames.length > 1 ? 'are not settings' : 'is not a setting'}. Using ${and(settings)}.`;
}
