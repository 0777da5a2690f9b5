// What the player can do. Actions reach the server one at a time and in order, however fast they come.
import type { GameView } from '../worker/contract/schemas.ts';
import { type Arrival, perform, type Result, read } from './actions.ts';
import { nearestKey } from './client/client.ts';
import { clearings, clearRecord } from './memory/clearing.ts';
import { isShared, noteGuess, noteLeft } from './memory/games.ts';
import { hasMovedOn, movesOf, noteMoves } from './memory/moves.ts';
import { render } from './screen/board.ts';
import { sentences } from './screen/wording.ts';
import { acceptReplacements, showSettings, showSettingsInFields } from './settings/next-game.ts';
import { refreshOptions } from './settings/on-offer.ts';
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
import { chooseGame, setTabsGame } from './tab.ts';

const CLEARED = 'The record is cleared.';
const MOVED_ON = 'This game has moved on elsewhere.';

let state: State = { waiting: [], notice: plain('') };
let shownAt = -Infinity;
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

/** A game that is on its way counts too, and takes guesses already. */
export function isInPlay(): boolean {
  return isLoading(state) || state.game?.status === 'playing';
}

/** Whether Try again is on offer. */
export function hasFailed(): boolean {
  return state.notice.kind === 'failure';
}

export function isAsking(): boolean {
  return state.question !== undefined;
}

/** How long the game has been on the screen as it now is. */
export function msSinceShown(): number {
  return performance.now() - shownAt;
}

/** Somebody may be about to join the game on the screen, so a reload must no longer replace it. */
export function noteLinkShown(): void {
  const game = shownGame(state);
  if (game) setTabsGame(game.id);
}

/** A result shows the record as it now is. */
export function catchUpOnRecord(): void {
  if (clearings() > clearingsSeen) dropClearedGame();
  else render(state);
}

/** Another tab has cleared the record. If every tab began a game now, each would overwrite the others' entries. */
function dropClearedGame(): void {
  clearingsSeen = clearings();
  const notice = plain(`${CLEARED} Press New game to play.`);
  update({ game: undefined, waiting: [], notice, question: undefined });
}

/** When the page or the game is left, the reply to a guess on its way is never seen. That is as if it were lost. */
export function abandonGuess(): void {
  const { game, waiting } = state;
  if (!game || waiting[0]?.kind !== 'guess' || clearings() !== clearingsSeen) return;
  noteGuess(game, nearestKey(waiting[0].typed, game));
}

/** For when the page loads, or the browser moves to another entry of its history. */
export function openGame(visit: { isReturn: boolean }): void {
  showSettingsInFields();
  loadAfresh(chooseGame(visit));
}

export function guess(typed: string, isResent = false): void {
  if (isInPlay()) enqueue({ kind: 'guess', typed, isResent });
}

/** To leave a game that one has guessed in is to lose it, so that is asked first. */
export function newGame(): void {
  if (isAtStake(state)) askAboutGame('newGame');
  else if (shownGame(state)?.status === 'playing') load({ kind: 'leave', mayGiveUp: false });
  else load({ kind: 'start', remark: '' });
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
    loadAfresh({ kind: 'start', remark: CLEARED });
  }
}

export function retry(): void {
  if (state.notice.kind !== 'failure') return;
  const { action } = state.notice;
  enqueue(action.kind === 'guess' ? { ...action, isResent: true } : action, plain('Trying again…'));
}

/** For when the player comes back to the tab. */
export function catchUp(): void {
  catchUpOnRecord();
  refreshOptions(showOptions);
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
  refreshOptions(showOptions);
}

/** The address has a say in which game is shown, so it is left alone until there is one. */
function showOptions(): void {
  if (state.game) showSettings();
  else showSettingsInFields();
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

  const apology = result.game && result.arrival ? settleIn(result.game, result.arrival) : '';
  const { game, notice } = toShow(result, sentences(unread, apology));
  // Nothing waits behind a failure, or it would be played later, unasked.
  const goesOn = game?.status === 'playing' && notice.kind !== 'failure';
  const waiting = goesOn ? state.waiting.slice(1) : [];
  update({ game, notice, waiting, question: goesOn ? state.question : undefined });
  if (waiting[0]) void send(waiting[0], notice.remark);
}

/** Brings the tab and the settings into line with a game that has arrived. Gives any apology for the settings. */
function settleIn(game: GameView, arrival: Arrival): string {
  if (state.game) noteLeft(state.game.id);
  // A new game is not the tab's until it is played or shared, so a reload gets the words that are on offer then.
  setTabsGame(arrival === 'new' ? '' : game.id);
  if (arrival === 'new') return acceptReplacements();
  if (arrival === 'resumed') return acceptReplacements(game);
  showSettings(arrival === 'linked' ? game : undefined);
  return '';
}

/** Every game passes through here on its way to the screen, so no move from elsewhere appears without a word. */
function toShow({ game, notice }: Result, unread = ''): Result {
  if (!game) return { game, notice };
  const movedOn = hasMovedOn(game) && !unread.includes(MOVED_ON) ? MOVED_ON : '';
  noteMoves(game.id, movesOf(game));
  return { game, notice: { ...notice, remark: sentences(unread, notice.remark, movedOn) } };
}
