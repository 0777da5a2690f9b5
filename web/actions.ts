// Each action's exchange with the server, and what the page makes of the answer.

import type { GameView } from '../worker/contract/schemas.ts';
import { describeKeys } from '../worker/engine/alphabet.ts';
import { addressHasSettings } from './address.ts';
import { api } from './api.ts';
import { ApiError, isProblem } from './client/client.ts';
import { avoidAfter } from './client/rounds.ts';
import { isOwn, noteEnd, noteGuess, unfinishedGames } from './memory/games.ts';
import { noteOthersWord, noteOwnWord, seenWords } from './memory/words.ts';
import { letterCount } from './screen/wording.ts';
import { acceptReplacements, hasChosenLength, loadOptions, nextChoices, nextSettings } from './settings.ts';
import { type Action, news, plain, type State } from './state.ts';

type Result = Pick<State, 'game' | 'notice'>;

const EXPIRED = 'This game has expired, or the link is wrong. Press New game to play.';

/** If the action fails, the game stays as it was shown. */
export async function perform(action: Action, game: GameView | undefined): Promise<Result> {
  try {
    if (action.kind === 'open') return await (action.id ? open(action.id) : comeBackOrStart());
    if (action.kind === 'start') return await start(action.remark);
    if (!game) throw new Error('A move needs a game');
    if (action.kind === 'guess') return await guess(game, action.typed, action.isResent);
    if (action.kind === 'resign') return { game: noted(await api.resign(game.id)), notice: news() };
    return await resignAndStart(game);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (isProblem(error, 'game_not_found')) return { game: undefined, notice: plain(EXPIRED) };
    const remark = action.kind === 'start' ? action.remark : '';
    return { game, notice: { kind: 'failure', text: error.message, remark, action } };
  }
}

export async function read(id: string): Promise<GameView> {
  return noted(await api.read(id));
}

/** Every game that the server shows passes through here, so the browser's memory misses no ending. */
function noted(game: GameView): GameView {
  const { list, word, guesses } = game;
  if (word === null || !noteEnd(game)) return game;
  const isAnotherPlayers = guesses.length > 0 && !isOwn(game);
  if (isAnotherPlayers) noteOthersWord(list, word);
  else noteOwnWord(list, word, hasChosenLength() ? word.length : undefined);
  return game;
}

async function open(id: string): Promise<Result> {
  return { game: await read(id), notice: news() };
}

/** An address with no game in it brings back the latest unfinished game that fits it. */
async function comeBackOrStart(): Promise<Result> {
  const choices = await nextChoices();
  for (const id of unfinishedGames(addressHasSettings() ? choices : undefined)) {
    const game = await unlessGone(read(id));
    if (game?.status === 'playing') return opening(game, 'Your unfinished game is resumed.');
  }
  return start('');
}

async function resignAndStart({ id }: GameView): Promise<Result> {
  const ended = await unlessGone(api.resign(id).then(noted));
  // An action of its own, so that a failure shows the old game as over, and Try again only starts the new one.
  return perform({ kind: 'start', remark: ended ? `That word was "${ended.word}".` : '' }, ended);
}

async function start(remark: string): Promise<Result> {
  const game = await create().catch(async (error) => {
    if (!isProblem(error, 'list_unavailable', 'length_unavailable')) throw error;
    // The lists have changed since the page last asked.
    await loadOptions();
    return create();
  });
  return opening(game, remark || `The word has ${letterCount(game)}.`);
}

async function create(): Promise<GameView> {
  const { request, list } = await nextSettings();
  return api.create({ ...request, avoid: avoidAfter(seenWords(list.name), request.length) });
}

function opening(game: GameView, remark: string): Result {
  const apology = acceptReplacements();
  return { game, notice: news(`${apology} ${remark} Guess a letter.`.trim()) };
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
  try {
    const { result, message, game } = await api.guess(before, typed, isResent);
    if (result !== 'repeat') noteGuess(game);
    return { game: noted(game), notice: news(message) };
  } catch (error) {
    // Only the server knows which accented letters the list has.
    if (isProblem(error, 'invalid_letter')) return { game: before, notice: advice };
    // It was finished somewhere else.
    if (isProblem(error, 'game_over')) return open(before.id);
    // After any other fault, the guess may have been played, and only its reply lost.
    if (!isProblem(error, 'game_not_found')) noteGuess(before);
    throw error;
  }
}
