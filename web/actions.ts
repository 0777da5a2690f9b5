// Each action's exchange with the server, and what the page makes of the answer.

import type { GameView } from '../worker/contract/schemas.ts';
import { describeKeys } from '../worker/engine/alphabet.ts';
import { api, ClearedError, unlessCleared } from './api.ts';
import { ApiError, isProblem, nearestKey } from './client/client.ts';
import { avoidAfter } from './client/rounds.ts';
import { isOwn, isShared, noteCreated, noteEnd, noteGuess, unfinishedGames } from './memory/games.ts';
import { GIVING_UP, noteMoves } from './memory/moves.ts';
import { roundOpenedBy, seenWords } from './memory/words.ts';
import { letterCount, sentences } from './screen/wording.ts';
import { readAddress } from './settings/address.ts';
import { listsOnOffer, nextChoices, nextSettings } from './settings/next-game.ts';
import { loadOptions } from './settings/on-offer.ts';
import { type Action, news, plain, type State } from './state.ts';
import { setTabsGame } from './tab.ts';

/** How a game has come to the screen. One that has `returned` was already the tab's. */
export type Arrival = 'linked' | 'returned' | 'resumed' | 'new';

export interface Result extends Pick<State, 'game' | 'notice'> {
  /** Nothing if the game is the one that was already shown. */
  readonly arrival?: Arrival;
}

const EXPIRED = 'This game has expired, or the link is wrong. Press New game to play.';

/** If the action fails, the game stays as it was shown. */
export async function perform(action: Action, game: GameView | undefined): Promise<Result> {
  try {
    if (action.kind === 'open')
      return opening(await read(action.id), action.isLinked ? 'linked' : 'returned');
    if (action.kind === 'resume') return await resumeOrStart(action.lostId);
    if (action.kind === 'start') return await start(action.remark);
    if (!game) throw new Error('A move needs a game');
    if (action.kind === 'guess') return await guess(game, action.typed, action.isResent);
    if (action.kind === 'resign') return await giveUp(game);
    return await leave(game, action.mayGiveUp);
  } catch (error) {
    if (error instanceof ClearedError) return { game: undefined, notice: plain('') };
    if (!(error instanceof ApiError)) throw error;
    if (isProblem(error, 'game_not_found')) return { game: undefined, notice: plain(EXPIRED) };
    const remark = action.kind === 'start' ? action.remark : '';
    return { game, notice: { kind: 'failure', text: error.message, remark, action } };
  }
}

export async function read(id: string): Promise<GameView> {
  return noted(await unlessCleared(api.read(id)));
}

async function giveUp({ id }: GameView): Promise<Result> {
  setTabsGame(id);
  return { game: await resign(id), notice: news() };
}

async function resign(id: string): Promise<GameView> {
  noteMoves(id, [GIVING_UP]);
  return noted(await unlessCleared(api.resign(id)));
}

/** Every game that the server shows passes through here, so the browser's memory misses no ending. */
function noted(game: GameView): GameView {
  noteEnd(game);
  return game;
}

/** The game that comes back may have ended out of sight, and the player then sees its result. */
async function resumeOrStart(lostId: string): Promise<Result> {
  const choices = await nextChoices();
  const asked = readAddress().named ? choices : undefined;
  for (const id of unfinishedGames(listsOnOffer(), asked, lostId)) {
    const game = await unlessGone(read(id));
    if (game) return opening(game, 'resumed', 'Your unfinished game is resumed.');
  }
  return start('');
}

/** Another device may have guessed since the game was shown, so what becomes of it is decided on a fresh read. */
async function leave(shown: GameView, mayGiveUp: boolean): Promise<Result> {
  const latest = isOwn(shown.id) ? await unlessGone(read(shown.id)) : shown;
  const old = latest && mayGiveUp && !isShared(latest) ? await unlessGone(resign(latest.id)) : latest;
  // An action of its own, so that a failure shows the old game as it now is, and Try again only starts the new one.
  return perform({ kind: 'start', remark: old && mayGiveUp ? fateOf(old) : '' }, old);
}

function fateOf({ status, word }: GameView): string {
  if (status === 'playing') return 'That game goes on elsewhere.';
  return sentences(status === 'won' ? 'That game was already won.' : '', `That word was "${word}".`);
}

async function start(remark: string): Promise<Result> {
  const game = await create().catch(async (error) => {
    if (!isProblem(error, 'list_unavailable', 'length_unavailable')) throw error;
    // The lists have changed since the page last asked.
    await loadOptions();
    return create();
  });
  return opening(game, 'new', remark || `The word has ${letterCount(game)}.`);
}

async function create(): Promise<GameView> {
  const { request, list } = await nextSettings();
  const asked = { ...request, avoid: avoidAfter(seenWords(list.name), request.length) };
  const game = await unlessCleared(api.create(asked));
  noteCreated(game.id, roundOpenedBy(game, asked));
  return game;
}

function opening(game: GameView, arrival: Arrival, lead = ''): Result {
  const aim = game.guesses.length === 0 ? 'Find the word before the snowman melts.' : '';
  const whose = isOwn(game.id) ? '' : 'This is a shared game, started elsewhere.';
  return { game, arrival, notice: news(sentences(lead, aim, 'Guess a letter.'), whose) };
}

/** For a game that the player did not ask to see, so that it is no fault if the server has lost it. */
async function unlessGone(request: Promise<GameView>): Promise<GameView | undefined> {
  try {
    return await request;
  } catch (error) {
    if (!isProblem(error, 'game_not_found')) throw error;
  }
}

async function guess(before: GameView, typed: string, isResent: boolean): Promise<Result> {
  const advice = plain(`Please try again with a letter from ${describeKeys(before.alphabet)}.`);
  if (!/\p{L}/u.test(typed)) return { game: before, notice: advice };
  const letter = nearestKey(typed, before);
  setTabsGame(before.id);
  noteMoves(before.id, [letter]);
  try {
    const { result, message, game } = await unlessCleared(api.guess(before, typed, isResent));
    if (result !== 'repeat') noteGuess(before, letter);
    return { game: noted(game), notice: news(message) };
  } catch (error) {
    // Only the server knows which accented letters the list has.
    if (isProblem(error, 'invalid_letter')) return { game: before, notice: advice };
    // It was finished somewhere else.
    if (isProblem(error, 'game_over')) return { game: await read(before.id), notice: news() };
    // After any other fault, the guess may have been played, and only its reply lost.
    if (error instanceof ApiError && !isProblem(error, 'game_not_found')) noteGuess(before, letter);
    throw error;
  }
}
