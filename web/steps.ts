// Each step's exchange with the server, and what the page makes of the answer.
import { firstMessageFor } from '../worker/contract/messages.ts';
import type { GameView } from '../worker/contract/schemas.ts';
import { describeKeys } from '../worker/engine/alphabet.ts';
import { ApiError, api, isProblem } from './api.ts';
import { keyOf } from './letters.ts';
import { notePlayed } from './memory/record.ts';
import { seenWords } from './memory/seen.ts';
import { acceptReplacements, loadOptions, settingsForNewGame } from './settings/next-game.ts';
import { type Guess, news, plain, type State, type Step } from './state.ts';
import { letterCount } from './wording.ts';

type Result = Pick<State, 'game' | 'notice'>;

export async function perform(step: Step, game: GameView | undefined): Promise<Result> {
  try {
    if (step.kind === 'start') return await start();
    if (step.kind === 'open') return await open(step.id);
    if (!game) throw new Error('A move needs a game');
    return await (step.kind === 'guess' ? guess(game, step) : resign(game));
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (isProblem(error, 'game_not_found')) {
      const text = 'This game has expired, or the link is wrong. Press New game to play.';
      return { game: undefined, notice: plain(text) };
    }
    return { game, notice: { kind: 'failure', text: error.message, step } };
  }
}

async function start(): Promise<Result> {
  try {
    return await create();
  } catch (error) {
    if (!isProblem(error, 'list_unavailable', 'length_unavailable')) throw error;
    // The lists have changed since the page last asked.
    await loadOptions();
    return create();
  }
}

async function create(): Promise<Result> {
  const { request, apology } = await settingsForNewGame();
  const game = await api.create({ ...request, avoid: seenWords(request.list) });
  acceptReplacements();
  return { game, notice: news(`${apology || `The word has ${letterCount(game)}.`} Guess a letter.`) };
}

async function open(id: string): Promise<Result> {
  return { game: await api.read(id), notice: news() };
}

async function guess(before: GameView, { typed, isResent }: Guess): Promise<Result> {
  const advice = plain(`Please try again with a letter from ${describeKeys(before.alphabet)}.`);
  if (!/\p{L}/u.test(typed)) return { game: before, notice: advice };
  try {
    const { result, message, game } = await api.guess(before.id, typed);
    if (result !== 'repeat' || isResent) notePlayed(game);
    const isUnheard = result === 'repeat' && isResent;
    return { game, notice: news(isUnheard ? firstMessageFor(keyOf(typed, game), game) : message) };
  } catch (error) {
    // Only the server knows which accented letters the list has.
    if (isProblem(error, 'invalid_letter')) return { game: before, notice: advice };
    // It was finished somewhere else.
    if (isProblem(error, 'game_over')) return open(before.id);
    throw error;
  }
}

async function resign({ id }: GameView): Promise<Result> {
  const game = await api.resign(id);
  // Otherwise it had been won somewhere else.
  if (game.status === 'lost') notePlayed(game);
  return { game, notice: news() };
}
