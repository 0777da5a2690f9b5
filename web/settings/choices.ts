// The settings as text, which is how fields, links and storage all hold them.
import type { Options } from '../../worker/contract/schemas.ts';
import { MAX_MISS_LIMIT } from '../../worker/engine/types.ts';

/** Each is a field's id, and a name in a link. */
export const NAMES = ['list', 'length', 'difficulty', 'maxMisses'] as const;
export type Name = (typeof NAMES)[number];

/** An empty value is the first list, any length or no limit. */
export type Choices = Readonly<Record<Name, string>>;

export const DEFAULTS: Choices = { list: '', length: '', difficulty: 'normal', maxMisses: '' };

export const MISS_LIMITS = Array.from({ length: MAX_MISS_LIMIT }, (_, n) => n + 1);

export function choicesFrom(read: (name: Name) => string): Choices {
  return Object.fromEntries(NAMES.map((name) => [name, read(name)])) as Choices;
}

/** Text as a person might vary it, without case, spaces or dashes. */
export function loosely(text: string): string {
  return text
    .toLowerCase()
    .normalize('NFC')
    .replace(/[^\p{L}\p{N}]/gu, '');
}

export interface Resolved {
  /** What is wanted, with the default in place of each value that is not on offer. */
  readonly choices: Choices;
  readonly refused: Name[];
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
  const isDefault = (name: Name): boolean =>
    wanted[name] === '' || (!DEFAULTS[name] && name !== 'list' && /^(any|none)$/i.test(wanted[name]));
  return {
    choices: choicesFrom((name) => String(found[name] ?? DEFAULTS[name])),
    refused: NAMES.filter((name) => found[name] === undefined && !isDefault(name)),
    list,
  };
}
