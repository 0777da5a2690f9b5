// Brings what earlier versions stored into today's form. An old entry is forgotten only once the new one is safe.

import type { Options } from '../../worker/contract/schemas.ts';
import { DIFFICULTIES, MAX_WORD_LENGTH } from '../../worker/engine/types.ts';
import { settingsIn } from '../client/links.ts';
import { DEFAULTS, resolve } from '../client/settings.ts';
import { loadOptions } from '../settings/on-offer.ts';
import { type KnownGame, knownGame, LONG_AGO, remember } from './games.ts';
import { recordFor, storeRecord } from './record.ts';
import { forget, isCount, recall, recallList, recallStrings } from './storage.ts';

export function upgradeStorage(): void {
  carryOverGames();
  // If the options fail to load, the old bests wait for the next visit.
  loadOptions().then(carryOverBests, () => {});
}

/** Version 0.1 stored a best for each length and difficulty. Its one list is `english`, unless that has gone. */
function carryOverBests(options: Options): void {
  const list = resolve({ ...DEFAULTS, list: 'english' }, options).list.name;
  for (const difficulty of DIFFICULTIES) {
    const olds = Array.from({ length: MAX_WORD_LENGTH }, (_, n) => recall(`best:${n + 1}:${difficulty}`));
    const best = Math.min(...olds.filter(isCount));
    if (best === Infinity) continue;
    const record = recordFor({ list, difficulty });
    const merged = best <= (record.best ?? best) ? { ...record, best, bestGame: undefined } : record;
    if (storeRecord({ list, difficulty }, merged)) forget(new RegExp(`^best:\\d+:${difficulty}$`));
  }
}

/**
 * Versions 0.2 and 0.3 counted a game at its end. They kept the ids of the games `played` in, in the order of
 * their last moves, and of those `counted`, or seen over. A game in the first list alone is still to be counted.
 */
function carryOverGames(): void {
  const played = recallStrings('played');
  const counted = recallStrings('counted');
  const onlySeen = counted.filter((id) => !played.includes(id));
  const games = [
    ...onlySeen.map((id) => ({ ...knownGame(id), isOver: true })),
    ...played.map((id) => ({
      ...lastMoveIn(id),
      ...knownGame(id),
      isOwn: true,
      ...(counted.includes(id) && { isCounted: true, isOver: true }),
    })),
  ];
  if (games.length === 0 || remember(games)) forget(/^(played|counted|unfinished)$/);
}

/** Version 0.3 also kept the settings and the last move of the games that were begun here. */
function lastMoveIn(id: string): Pick<KnownGame, 'guessedAt' | 'settings'> {
  const begun = recallList('unfinished').map(Object);
  const { query = '', movedAt = LONG_AGO } = begun.find((game) => game.id === id) ?? {};
  return { guessedAt: movedAt, settings: settingsIn(String(query)).named };
}
