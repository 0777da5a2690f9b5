// How the page and the console settle a new game's settings: what is wanted, against what the server offers.

import { loosely } from '../../worker/contract/names.ts';
import type { GameView, List, NewGame, Options } from '../../worker/contract/schemas.ts';
import { DEFAULT_DIFFICULTY, MAX_MISS_LIMIT } from '../../worker/engine/types.ts';
import { type Choices, SETTING_NAMES, type SettingName } from './links.ts';

/** An empty value is the first list, any length or no limit. */
export const DEFAULTS: Choices = { list: '', length: '', difficulty: DEFAULT_DIFFICULTY, maxMisses: '' };

export const MISS_LIMITS = Array.from({ length: MAX_MISS_LIMIT }, (_, n) => n + 1);

export interface Resolved {
  readonly wanted: Choices;
  /** The settings whose wanted values are not on offer. */
  readonly refused: SettingName[];
  /** What is wanted, with the default in place of each refused value. */
  readonly choices: Choices;
  /** The same, as the API takes it. "None" is sent as null, since an owner may give the API a default limit. */
  readonly request: NewGame;
  readonly list: List;
  /** The wanted name is only the start of this list's name, so another list may have been meant. */
  readonly isListGuessed: boolean;
}

export function choicesFrom(read: (name: SettingName) => string | number | null | undefined): Choices {
  const entries = SETTING_NAMES.map((name) => [name, String(read(name) ?? DEFAULTS[name])]);
  return Object.fromEntries(entries) as Choices;
}

/** The settings that would begin a game like this one. */
export function choicesOf(game: GameView): Choices {
  return choicesFrom((name) => (name === 'length' ? game.pattern.length : game[name]));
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
  return {
    wanted,
    refused: SETTING_NAMES.filter((name) => found[name] === undefined && !isLeftOpen(name, wanted[name])),
    choices: choicesFrom((name) => found[name]),
    request: { ...found, list: list.name, maxMisses: found.maxMisses ?? null },
    list,
    isListGuessed: named !== undefined && !isFullName(wanted.list, named),
  };
}

/** Any setting may be left empty. The two that are numbers may also be "Any" or "None", as in the page's fields. */
function isLeftOpen(name: SettingName, value: string): boolean {
  const isNumber = name === 'length' || name === 'maxMisses';
  return value === '' || (isNumber && /^(any|none)$/i.test(value));
}

/** The list of that name, or else the only one that it could mean: `animales` finds `animales-es`. */
function listNamed(written: string, lists: List[]): List | undefined {
  const closestFirst = [
    lists.filter(({ name }) => name === written),
    lists.filter(({ name }) => loosely(name) === loosely(written)),
    lists.filter(({ name }) => startsOf(name).includes(loosely(written))),
  ];
  return closestFirst.find((matches) => matches.length === 1)?.[0];
}

/** `week-1-fr` starts with `week`, `week1` and `week1fr`. */
function startsOf(name: string): string[] {
  const parts = name.split('-');
  return parts.map((_, last) => loosely(parts.slice(0, last + 1).join('')));
}

/** A name is full with its language code or without it. */
function isFullName(written: string, { name, language }: List): boolean {
  return [written, written + language].map(loosely).includes(loosely(name));
}
