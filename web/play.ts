// What the player can do. Actions reach the server one at a time and in order, however fast they come.
import { perform, read } from './actions.ts';
import { showGameInAddress } from './address.ts';
import { isOwn, noteGuess } from './memory/games.ts';
import { clearRecord } from './memory/record.ts';
import { render } from './screen/board.ts';
import { refreshOptions } from './settings.ts';
import { type Action, isLoading, news, plain, type State, shownGame } from './state.ts';

/** How long a result stays on the screen before Enter can pass it over. */
const RESULT_MS = 1000;

let state: State = { waiting: [], notice: plain('') };
let shownAt = 0;

function update(change: Partial<State>): void {
  if (change.game && change.game !== state.game) shownAt = performance.now();
  state = { ...state, ...change };
  render(state);
}

export function say(remark: string): void {
  const { notice } = state;
  update({ notice: notice.kind === 'failure' ? { ...notice, remark } : plain(remark), question: undefined });
}

/** Another tab has changed the record, which a result shows. */
export function showAgain(): void {
  render(state);
}

/** The reply to a guess that is on its way will never be seen, which is as if it were lost. */
export function leavePage(): void {
  const [action] = state.waiting;
  if (state.game && action?.kind === 'guess') noteGuess(state.game);
}

export function openGame(id: string): void {
  state = { ...state, game: undefined };
  load({ kind: 'open', id });
  // With no id, the action asks for the options itself.
  if (id) refreshOptions();
}

export function guess(typed: string, isResent = false): void {
  if (isLoading(state) || state.game?.status === 'playing') enqueue({ kind: 'guess', typed, isResent });
}

/** To leave one's own game is to give it up, so that is asked first. A visitor leaves it as it is. */
export function newGame(): void {
  const game = shownGame(state);
  const wouldGiveUp = game?.status === 'playing' && (isOwn(game) || state.waiting.length > 0);
  if (wouldGiveUp) update({ question: 'newGame' });
  else load({ kind: 'start', remark: '' });
}

export function passResult(): void {
  if (shownGame(state)?.word && performance.now() - shownAt >= RESULT_MS) newGame();
}

export function askToGiveUp(): void {
  if (shownGame(state)?.status === 'playing') update({ question: 'giveUp' });
}

export function askToClear(): void {
  update({ question: 'clear' });
}

export function answer(isYes: boolean): void {
  const question = isYes ? state.question : undefined;
  update({ question: undefined });
  if (question === 'giveUp') enqueue({ kind: 'resign' }, plain('Giving up…'));
  if (question === 'newGame') load({ kind: 'resignAndStart' });
  if (question === 'clear') {
    clearRecord();
    load({ kind: 'start', remark: 'The record is cleared.' });
  }
}

export function retry(): void {
  if (state.notice.kind !== 'failure') return;
  const { action } = state.notice;
  enqueue(action.kind === 'guess' ? { ...action, isResent: true } : action, plain('Trying again…'));
}

/** Shows moves made in another tab or on another device. Nobody asked, so a failure is not worth a message. */
export async function catchUp(): Promise<void> {
  const { game } = state;
  refreshOptions();
  if (game?.status !== 'playing') return;
  const latest = await read(game.id).catch(() => game);
  const hasChanged = latest.status !== game.status || latest.guesses.length > game.guesses.length;
  if (hasChanged && state.game === game && state.waiting.length === 0) {
    update({ game: latest, notice: news(), question: undefined });
  }
}

/** Drops whatever was waiting for the game being left. */
function load(action: Action): void {
  state = { ...state, waiting: [] };
  enqueue(action, plain('Loading…'));
  if (action.kind !== 'open') refreshOptions();
}

/** A new action withdraws the offer to retry a failed one. */
function enqueue(action: Action, notice = state.notice.kind === 'failure' ? plain('') : state.notice): void {
  update({ waiting: [...state.waiting, action], notice, question: undefined });
  if (state.waiting.length === 1) void send(action);
}

async function send(action: Action): Promise<void> {
  const { game, notice } = await perform(action, state.game);
  // The player has gone on to another game.
  if (state.waiting[0] !== action) return;

  if (game && game.id !== state.game?.id) showGameInAddress(game.id, { isNext: action.kind !== 'open' });
  // Nothing waits behind a failure, or it would be played later, unasked.
  const goesOn = game?.status === 'playing' && notice.kind !== 'failure';
  const waiting = goesOn ? state.waiting.slice(1) : [];
  update({ game, notice, waiting, question: goesOn ? state.question : undefined });
  if (waiting[0]) void send(waiting[0]);
}
