// What the player can do. Actions reach the server one at a time and in order, however fast they come.
import type { GameView } from '../worker/contract/schemas.ts';
import { perform, type Result, read } from './actions.ts';
import { nearestKey } from './client/client.ts';
import { gameInTab, keepInTab, keepNextInTab } from './history.ts';
import { clearings, clearRecord } from './memory/clearing.ts';
import { isShared, noteGuess, noteLeft } from './memory/games.ts';
import { hasMovedOn, movesOf, noteMoves } from './memory/moves.ts';
import { render } from './screen/board.ts';
import { sentences } from './screen/wording.ts';
import { followGame, refreshOptions } from './settings.ts';
import {
  type Action,
  isAtStake,
  isLoading,
  news,
  plain,
  type Question,
  type State,
  shownGame,
} from './state.ts';

/** How long a result stays on the screen before Enter can pass it over. */
const RESULT_MS = 1000;
const MOVED_ON = 'This game has moved on elsewhere.';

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

/** When the page or the game is left, the reply to a guess on its way is never seen. That is as if it were lost. */
export function abandonGuess(): void {
  const { game, waiting } = state;
  if (!game || waiting[0]?.kind !== 'guess' || clearings() !== clearingsSeen) return;
  noteGuess(game, nearestKey(waiting[0].typed, game));
}

/** Opens the game that a link or the tab's history names. */
export function openGame(): void {
  const { id, isLinked } = gameInTab();
  keepInTab(id, { isLinked });
  loadAfresh({ kind: 'open', id, isLinked });
  // With no id, the action asks for the options itself.
  if (id) refreshOptions();
}

export function guess(typed: string, isResent = false): void {
  if (isLoading(state) || state.game?.status === 'playing') enqueue({ kind: 'guess', typed, isResent });
}

/** To leave a game that one has guessed in is to lose it, so that is asked first. */
export function newGame(): void {
  if (isAtStake(state)) askAboutGame('newGame');
  else if (shownGame(state)?.status === 'playing') load({ kind: 'leave', mayGiveUp: false });
  else load({ kind: 'start', remark: '' });
}

export function passResult(): void {
  if (shownGame(state)?.word && performance.now() - shownAt >= RESULT_MS) newGame();
}

export function askToGiveUp(): void {
  if (shownGame(state)?.status === 'playing') askAboutGame('giveUp');
}

/** The game may have moved on elsewhere, which would change the question, or settle it. */
function askAboutGame(question: Question): void {
  update({ question });
  void catchUpOnGame();
}

export function askToClear(): void {
  update({ question: 'clear' });
}

export function answer(isYes: boolean): void {
  const question = isYes ? state.question : undefined;
  update({ question: undefined });
  if (question === 'giveUp') enqueue({ kind: 'resign' }, plain('Giving up…'));
  if (question === 'newGame' && state.game) {
    abandonGuess();
    load({ kind: 'leave', mayGiveUp: !isShared(state.game) });
  }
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

/** For when the player comes back to the tab. */
export function catchUp(): void {
  followRecord();
  refreshOptions();
  void catchUpOnGame();
}

/** Shows moves made in another tab or on another device. Nobody asked, so a failure is not worth a message. */
async function catchUpOnGame(): Promise<void> {
  const { game } = state;
  if (game?.status !== 'playing') return;
  const latest = await read(game.id).catch(() => game);
  const hasChanged = movesOf(latest).length > movesOf(game).length;
  if (!hasChanged || state.game !== game || state.waiting.length > 0) return;
  const question = latest.status === 'playing' ? state.question : undefined;
  update({ ...toShow({ game: latest, notice: news() }), question });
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

/** `unread` is the last result's remark. If this action was already waiting, the player had no time to read it. */
async function send(action: Action, unread = ''): Promise<void> {
  const result = await perform(action, state.game);
  // The player has gone on to another game.
  if (state.waiting[0] !== action) return;

  const { game, notice } = toShow(result, unread);
  if (game && game.id !== state.game?.id) settleIn(game, action, result.left);
  else if (game) keepInTab(game.id);
  // Nothing waits behind a failure, or it would be played later, unasked.
  const goesOn = game?.status === 'playing' && notice.kind !== 'failure';
  const waiting = goesOn ? state.waiting.slice(1) : [];
  update({ game, notice, waiting, question: goesOn ? state.question : undefined });
  if (waiting[0]) void send(waiting[0], notice.remark);
}

/** Brings the history and the address into line with a game that takes the place of the last one. */
function settleIn(game: GameView, action: Action, left: GameView | undefined): void {
  if (action.kind === 'open') keepInTab(game.id);
  else keepNextInTab(game.id, left);
  if (left) noteLeft(left.id);
  followGame(game, { isLinked: action.kind === 'open' && action.isLinked });
}

/** Every game passes through here on its way to the screen, so no move from elsewhere appears without a word. */
function toShow({ game, notice }: Result, unread = ''): Result {
  if (!game) return { game, notice };
  const movedOn = hasMovedOn(game) && !unread.includes(MOVED_ON) ? MOVED_ON : '';
  noteMoves(game.id, movesOf(game));
  return { game, notice: { ...notice, remark: sentences(unread, notice.remark, movedOn) } };
}
