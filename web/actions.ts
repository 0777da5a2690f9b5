// Each action's exchange with the server, and what the page makes of the answer.
import { ApiError, isProblem } from '../worker/contract/client.ts';
import type { GameView } from '../worker/contract/schemas.ts';
import { avoidAfter } from '../worker/contract/settings.ts';
import { describeKeys } from '../worker/engine/alphabet.ts';
import { api } from './api.ts';
import { gameToResume, isOwn, noteBegun, noteIfOver, noteMove, seenWords } from './memory/games.ts';
import { letterCount } from './screen/wording.ts';
import { acceptReplacements, loadOptions, nextSettings } from './settings.ts';
import { type Action, news, plain, type State } from './state.ts';

type Result = Pick<State, 'game' | 'notice'>;
/** A game, the query of its settings, and anything to say first. */
type Opening = { game: GameView; query: string; remark: string };

export async function perform(action: Action, game: GameView | undefined): Promise<Result> {
  try {
    if (action.kind === 'open') return action.id ? await open(action.id) : begin(await enter(false));
    if (action.kind === 'start') return await start(action.givesUp ? game : undefined);
    if (!game) throw new Error('A move needs a game');
    return await (action.kind === 'guess' ? guess(game, action.typed, action.isResent) : resign(game));
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (!isProblem(error, 'game_not_found'))
      return { game, notice: { kind: 'failure', text: error.message, action } };
    return {
      game: undefined,
      notice: plain('This game has expired, or the link is wrong. Press New game to play.'),
    };
  }
}

async function open(id: string): Promise<Result> {
  return { game: await api.read(id), notice: news() };
}

/** The unfinished game of the settings, or else a new one. New game passes over one that was not played here. */
async function enter(isNewGame: boolean): Promise<Opening> {
  const { query, apology } = await nextSettings();
  const id = gameToResume(query);
  const game = id && (!isNewGame || isOwn({ id })) ? await unlessGone(api.read(id)) : undefined;
  if (game?.status === 'playing') return { game, query, remark: apology };

  const created = await create();
  // Another tab may have begun a game meanwhile.
  return (gameToResume(query) ?? id) === id ? created : enter(isNewGame);
}

async function start(givenUp: GameView | undefined): Promise<Result> {
  if (givenUp) noteMove(givenUp);
  const word = givenUp && (await unlessGone(api.resign(givenUp.id)))?.word;
  const next = await enter(true);
  return begin(word && !next.remark ? { ...next, remark: `That word was "${word}".` } : next);
}

async function create(mayRetry = true): Promise<Opening> {
  const { request, query, apology, list } = await nextSettings();
  try {
    const avoid = avoidAfter(seenWords(list.name), request.length);
    return { game: await api.create({ ...request, avoid }), query, remark: apology };
  } catch (error) {
    if (!mayRetry || !isProblem(error, 'list_unavailable', 'length_unavailable')) throw error;
    // The lists have changed since the page last asked.
    await loadOptions();
    return create(false);
  }
}

function begin({ game, query, remark }: Opening): Result {
  const isResumed = game.guesses.length > 0;
  if (!isResumed) noteBegun(game.id, query);
  acceptReplacements();
  const opening = isResumed ? `${remark} Your unfinished game is resumed.` : remark;
  return { game, notice: news(`${opening.trim() || `The word has ${letterCount(game)}.`} Guess a letter.`) };
}

/** A game that the player will not see again, so that it is no fault if the server has lost it. */
async function unlessGone(request: Promise<GameView>): Promise<GameView | undefined> {
  try {
    noteIfOver(await request);
    return await request;
  } catch (error) {
    if (!isProblem(error, 'game_not_found')) throw error;
  }
}

async function guess(before: GameView, typed: string, isResent: boolean): Promise<Result> {
  const advice = plain(`Please try again with a letter from ${describeKeys(before.alphabet)}.`);
  if (!/\p{L}/u.test(typed)) return { game: before, notice: advice };
  try {
    const { result, message, game } = await api.guess(before, typed, isResent);
    if (result !== 'repeat') noteMove(game);
    return { game, notice: news(message) };
  } catch (error) {
    // Only the server knows which accented letters the list has.
    if (isProblem(error, 'invalid_letter')) return { game: before, notice: advice };
    // It was finished somewhere else.
    if (isProblem(error, 'game_over')) return open(before.id);
    // The guess may have been played, and only its reply lost.
    noteMove(before);
    throw error;
  }
}

async function resign({ id }: GameView): Promise<Result> {
  const game = await api.resign(id);
  // Otherwise it had been won somewhere else.
  if (game.status === 'lost') noteMove(game);
  return { game, notice: news() };
}
