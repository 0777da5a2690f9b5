// How the page and the console settle a new game: the settings that the server offers, and the words to avoid.
import { MAX_AVOIDED, MAX_MISS_LIMIT } from '../engine/types.ts';
import { type Choices, loosely, SETTING_NAMES, type SettingName } from './links.ts';
import type { List, NewGame, Options } from './schemas.ts';
import { counted, listed, quoted } from './text.ts';

/** An empty value is the first list, any length or no limit. */
export const DEFAULTS: Choices = { list: '', length: '', difficulty: 'normal', maxMisses: '' };

export const MISS_LIMITS = Array.from({ length: MAX_MISS_LIMIT }, (_, n) => n + 1);

const LABELS = { list: 'list', length: 'length', difficulty: 'difficulty', maxMisses: 'miss limit' };
const MOST_NAMES_QUOTED = 3;

export interface Resolved {
  readonly wanted: Choices;
  /** The settings whose wanted values are not on offer. */
  readonly refused: SettingName[];
  /** What is wanted, with the default in place of each refused value. */
  readonly choices: Choices;
  /** The same, as the API takes it. */
  readonly request: NewGame;
  readonly list: List;
}

export function choicesFrom(read: (name: SettingName) => string | number | null | undefined): Choices {
  return Object.fromEntries(
    SETTING_NAMES.map((name) => [name, String(read(name) ?? DEFAULTS[name])]),
  ) as Choices;
}

export function resolve(wanted: Choices, { lists, difficulties }: Options): Resolved {
  const named = listNamed(wanted.list, lists);
  const list = named ?? (lists[0] as List);
  const found = {
    list: named?.name,
    length: list.lengths.find((length) => length === Number(wanted.length)),
    difficulty: difficulties.find((difficulty) => difficulty === loosely(wanted.difficulty)),
    maxMisses: MISS_LIMITS.find((limit) => limit === Number(wanted.maxMisses)),
  };
  const isDefault = (name: SettingName): boolean =>
    wanted[name] === '' || (!DEFAULTS[name] && name !== 'list' && /^(any|none)$/i.test(wanted[name]));
  return {
    wanted,
    refused: SETTING_NAMES.filter((name) => found[name] === undefined && !isDefault(name)),
    choices: choicesFrom((name) => found[name]),
    request: { ...found, list: list.name },
    list,
  };
}

/** The list of that name, or else the only one that it could mean: `animales` finds `animales-es`. */
function listNamed(written: string, lists: List[]): List | undefined {
  const loose = loosely(written);
  const startsWithIt = (parts: string[]): boolean =>
    parts.some((_, at) => loosely(parts.slice(0, at + 1).join('')) === loose);
  return [
    lists.filter(({ name }) => name === written),
    lists.filter(({ name }) => loosely(name) === loose),
    lists.filter(({ name }) => startsWithIt(name.split('-'))),
  ].find((matches) => matches.length === 1)?.[0];
}

/** Names what could not be used, and what is used instead; or is empty. `whose` is such as "the link's". */
export function apologyFor(whose: string, used: Resolved, unknownNames: string[] = []): string {
  const { wanted, refused, choices, list } = used;
  const described = {
    list: `the list "${list.name}"`,
    length: choices.length ? counted(Number(choices.length), 'letter') : 'any length',
    difficulty: `${choices.difficulty} difficulty`,
    maxMisses: choices.maxMisses ? `a limit of ${choices.maxMisses}` : 'no limit',
  };
  const sentences: string[] = [];
  if (refused.length > 0) {
    const labels = listed(refused.map((name) => LABELS[name]));
    const changes = listed(refused.map((name) => `${described[name]} in place of ${quoted(wanted[name])}`));
    sentences.push(`Sorry, ${whose} ${labels} cannot be used. Using ${changes}.`);
  }
  if (unknownNames.length > 0) {
    const names = listed(unknownNames.slice(0, MOST_NAMES_QUOTED).map(quoted));
    const verb = unknownNames.length > 1 ? 'are not settings' : 'is not a setting';
    const all = SETTING_NAMES.filter((name) => name !== 'list' || choices.list).map(
      (name) => described[name],
    );
    sentences.push(`The link's ${names} ${verb}. Using ${listed(all)}.`);
  }
  return sentences.join(' ');
}

/**
 * A round lasts until every word has been seen. This gives its words as a new game's `avoid`, of which the
 * server lets the first back in if it must. That is neither the round's first word nor its last, if it has a third.
 */
export function avoidAfter(seen: readonly string[], length: number | undefined): string[] {
  const between = seen.filter((word) => !length || word.length === length).slice(1, -1);
  const opener = between[Math.floor(Math.random() * between.length)];
  return opener ? [opener, ...seen.filter((word) => word !== opener)] : [...seen];
}

/** A word that comes back begins a new round: of the length that was asked for, or else of the whole list. */
export function seenAfter(seen: readonly string[], word: string, length: number | undefined): string[] {
  const kept = seen.includes(word) ? seen.filter((other) => length && other.length !== length) : seen;
  return [...kept, word].slice(-MAX_AVOIDED);
}
