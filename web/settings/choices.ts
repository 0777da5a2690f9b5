// The settings as text, which is how fields, links and storage all hold them.
import { loosely, SETTING_NAMES, type SettingName } from '../../worker/contract/link.ts';
import type { Options } from '../../worker/contract/schemas.ts';
import { MAX_MISS_LIMIT } from '../../worker/engine/types.ts';

/** An empty value is the first list, any length or no limit. */
export type Choices = Readonly<Record<SettingName, string>>;

export const DEFAULTS: Choices = { list: '', length: '', difficulty: 'normal', maxMisses: '' };

export const MISS_LIMITS = Array.from({ length: MAX_MISS_LIMIT }, (_, n) => n + 1);

export function choicesFrom(read: (name: SettingName) => string): Choices {
  return Object.fromEntries(SETTING_NAMES.map((name) => [name, read(name)])) as Choices;
}

export interface Resolved {
  /** What is wanted, with the default in place of each value that is not on offer. */
  readonly choices: Choices;
  readonly refused: SettingName[];
  readonly list: Options['lists'][number];
}

export function resolve(wanted: Choices, { lists, difficulties }: Options): Resolved {
  const named =
    lists.find(({ name }) => name === wanted.list) ??
    lists.find(({ name }) => loosely(name) === loosely(wanted.list));
  const list = named ?? (lists[0] as Resolved['list']);
  const found = {
    list: named?.name,
    length: list.lengths.find((length) => length === Number(wanted.length)),
    difficulty: difficulties.find((difficulty) => difficulty === loosely(wanted.difficulty)),
    maxMisses: MISS_LIMITS.find((limit) => limit === Number(wanted.maxMisses)),
  };
  const isDefault = (name: SettingName): boolean =>
    wanted[name] === '' || (!DEFAULTS[name] && name !== 'list' && /^(any|none)$/i.test(wanted[name]));
  return {
    choices: choicesFrom((name) => String(found[name] ?? DEFAULTS[name])),
    refused: SETTING_NAMES.filter((name) => found[name] === undefined && !isDefault(name)),
    list,
  };
}
