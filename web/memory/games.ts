// What the browser remembers of its games: those that it played in, those that are unfinished, and their words.
import { settingsIn } from '../../worker/contract/links.ts';
import type { GameView } from '../../worker/contract/schemas.ts';
import { seenAfter } from '../../worker/contract/settings.ts';
import { MAX_AVOIDED } from '../../worker/engine/types.ts';
import { addToRecord } from './record.ts';
import { forget, recall, recallStrings, store, storeLatest } from './storage.ts';

/** Computers in a school are shared, so after this long a game is likely to be somebody else's. */
const RESUMABLE_MS = 30 * 60 * 1000;
const REMEMBERED_GAMES = 200;

/** A game that was begun in this browser, and the query of the settings that it began with. */
interface Unfinished {
  id: string;
  query: string;
  movedAt: number;
}

function unfinished(): Unfinished[] {
  const stored = recall('unfinished');
  return Array.isArray(stored) ? stored.filter((one) => typeof one?.id === 'string') : [];
}

/** Each set of settings has one game at most. */
export function noteBegun(id: string, query: string): void {
  const others = unfinished().filter((one) => one.query !== query);
  store('unfinished', [...others, { id, query, movedAt: Date.now() }].slice(-REMEMBERED_GAMES));
}

export function gameToResume(query: string): string | undefined {
  const game = unfinished().find((one) => one.query === query && Date.now() - one.movedAt < RESUMABLE_MS);
  return game && !recallStrings('counted').includes(game.id) ? game.id : undefined;
}

/** A move is what makes a game this browser's own, to be counted in its record. */
export function noteMove({ id }: GameView): void {
  storeLatest('played', id, REMEMBERED_GAMES);
  const begun = unfinished().find((one) => one.id === id);
  if (begun) noteBegun(id, begun.query);
}

export function isOwn({ id }: Pick<GameView, 'id'>): boolean {
  return recallStrings('played').includes(id);
}

/** Takes a finished game into account, the first time that it is seen. */
export function noteIfOver(game: GameView): void {
  const { id, list, word } = game;
  if (word === null || recallStrings('counted').includes(id)) return;
  storeLatest('counted', id, REMEMBERED_GAMES);
  if (isOwn(game)) addToRecord(game);

  const begun = unfinished().find((one) => one.id === id);
  const length = begun && Number(settingsIn(begun.query).named?.length);
  if (begun) store(`seen:${list}`, seenAfter(seenWords(list), word, length));
  // Another player's game can end on any word, and begins no new round.
  else storeLatest(`seen:${list}`, word, MAX_AVOIDED);
}

/** The words of this round, oldest first. */
export function seenWords(list: string): string[] {
  return recallStrings(`seen:${list}`).slice(-MAX_AVOIDED);
}

/** Everything but the settings. */
export function forgetGames(): void {
  forget(/^(record|best|seen):|^(played|counted|unfinished)$/);
}
