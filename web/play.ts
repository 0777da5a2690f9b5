// What the player can do. Actions reach the server one at a time and in order, however fast they come.
import type { GameView } from '../worker/contract/schemas.ts';
import { perform, type Result, read } from './actions.ts';
import { gameInTab, keepInTab } from './history.ts';
import { clearings, clearRecord } from './memory/clearing.ts';
import { isOwn, noteGuess, noteLeft } from './memory/games.ts';
import { hasMovedOn, movesOf, noteMoves } from './memory/moves.ts';
import { render } from './screen/board.ts';
import { sentences } from './screen/wording.ts';
import { refreshOptions } from './settings.ts';
import { type Action, isAtStake, isLoading, news, plain, type State, shownGame } from './state.ts';

/** How long a result stays on the screen before Enter can pass it over. */
const RESULT_MS = 1000;

let state: State = { waiting: [], notice: plain('') };
let shownAt = 0;
let clearingsSeen = 0;

function update(change: Partial<State>): void {
  if (change.game && change.game !== state.game) shownAt = performance.now();
  state = { ...state, ...change };
  render(state);
}

export function say(remark: string): void {
  const { notice } = state;
  update({ notice: notice.kind === 'failure' ? { ...notice, remark } : plain(remark), question: undefined });
}

export function gameOnScreen(): GameView | undefined {
  return shownGame(state);
}

/** A result shows the record as it now is. If this tab or another has cleared it, the game on the screen goes too. */
export function followRecord(): void {
  if (clearings() > clearingsSeen) loadAfresh({ kind: 'start', remark: 'The record is cleared.' });
  else render(state);
}

/** The reply to a guess that is on its way will never be seen, which is as if it were lost. */
export function leavePage(): void {
  const [action] = state.waiting;
  if (state.game && action?.kind === 'guess' && clearings() === clearingsSeen) noteGuess(state.game);
}

/** Opens the game that a link or the tab's history names. */
export function openGame(): void {
  const id = gameInTab();
  keepInTab(id, { isNext: false });
  loadAfresh({ kind: 'open', id });
  // With no id, the action asks for the options itself.
  if (id) refreshOptions();
}

export function guess(typed: string, isResent = false): void {
  if (isLoading(state) || state.game?.status === 'playing') enqueue({ kind: 'guess', typed, isResent });
}

/** To leave one's own game is to give it up, so that is asked first. A visitor leaves it as it is. */
export function newGame(): void {
  const game = shownGame(state);
  if (game && isOwn(game.id) && isAtStake(state)) update({ question: 'newGame' });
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
    followRecord();
  }
}

export function retry(): void {
  if (state.notice.kind !== 'failure') return;
  const { action } = state.notice;
  enqueue(action.kind === 'guess' ? { ...action, isResent: true } : action, plain('Trying again…'));
}

/** Shows moves made in another tab or on another device. Nobody asked, so a failure is not worth a message. */
export async function catchUp(): Promise<void> {
  followRecord();
  const { game } = state;
  refreshOptions();
  if (game?.status !== 'playing') return;
  const latest = await read(game.id).catch(() => game);
  const hasChanged = movesOf(latest).length > movesOf(game).length;
  if (hasChanged && state.game === game && state.waiting.length === 0) {
    update({ ...toShow({ game: latest, notice: news() }), question: undefined });
  }
}

/** Lets go of the game on the screen, so that it is not back if the action fails. */
function loadAfresh(action: Action): void {
  clearingsSeen = clearings();
  state = { ...state, game: undefined };
  load(action);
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
  const result = await perform(action, state.game);
  // The player has gone on to another game.
  if (state.waiting[0] !== action) return;

  const { game, notice } = toShow(result);
  if (game) keepInTab(game.id, { isNext: action.kind !== 'open' });
  if (game && state.game && game.id !== state.game.id) noteLeft(state.game.id);
  // Nothing waits behind a failure, or it would be played later, unasked.
  const goesOn = game?.status === 'playing' && notice.kind !== 'failure';
  const waiting = goesOn ? state.waiting.slice(1) : [];
  update({ game, notice, waiting, question: goesOn ? state.question : undefined });
  if (waiting[0]) void send(waiting[0]);
}

/** Every game passes through here on its way to the screen, so no move from elsewhere appears without a word. */
function toShow({ game, notice }: Result): Result {
  if (!game) return { game, notice };
  const remark = sentences(notice.remark, hasMovedOn(game) ? 'This game has moved on elsewhere.' : '');
  noteMoves(game.id, movesOf(game));
  return { game, notice: { ...notice, remark } };
}
