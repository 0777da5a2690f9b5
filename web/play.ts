// What the player can do. Steps reach the server one at a time and in order, however fast they come.
import { showGameInAddress } from './address.ts';
import { api } from './api.ts';
import { countIfOver } from './memory/record.ts';
import { noteSeen } from './memory/seen.ts';
import { render } from './screen/render.ts';
import { isLoading, news, plain, type State, type Step, shownGame } from './state.ts';
import { perform } from './steps.ts';

let state: State = { game: undefined, waiting: [], notice: plain(''), isAskingToGiveUp: false };

function update(change: Partial<State>): void {
  if (change.game && change.game !== state.game) {
    countIfOver(change.game);
    noteSeen(change.game);
  }
  state = { ...state, ...change };
  render(state);
}

export function newGame(): void {
  load({ kind: 'start' });
}

/** With no id, starts a game. */
export function openGame(id: string): void {
  state = { ...state, game: undefined };
  load(id ? { kind: 'open', id } : { kind: 'start' });
}

export function guess(typed: string, isResent = false): void {
  if (isLoading(state) || state.game?.status === 'playing') enqueue({ kind: 'guess', typed, isResent });
}

export function askToGiveUp(): void {
  if (shownGame(state)?.status === 'playing') update({ isAskingToGiveUp: true });
}

export function keepPlaying(): void {
  update({ isAskingToGiveUp: false });
}

export function giveUp(): void {
  enqueue({ kind: 'resign' }, plain('Giving up…'));
}

export function retry(): void {
  if (state.notice.kind !== 'failure') return;
  const { step } = state.notice;
  enqueue(step.kind === 'guess' ? { ...step, isResent: true } : step, plain('Trying again…'));
}

/** Shows moves made in another tab or on another device. Nobody asked, so a failure is not worth a message. */
export async function catchUp(): Promise<void> {
  const { game } = state;
  if (game?.status !== 'playing') return;
  const latest = await api.read(game.id).catch(() => game);
  const hasChanged = latest.status !== game.status || latest.guesses.length > game.guesses.length;
  if (hasChanged && state.game === game && state.waiting.length === 0) {
    update({ game: latest, notice: news(), isAskingToGiveUp: false });
  }
}

/** Drops whatever was waiting for the game being left. */
function load(step: Step): void {
  state = { ...state, waiting: [] };
  enqueue(step, plain('Loading…'));
}

/** A new step withdraws the offer to retry a failed one. */
function enqueue(step: Step, notice = state.notice.kind === 'failure' ? plain('') : state.notice): void {
  update({ waiting: [...state.waiting, step], notice, isAskingToGiveUp: false });
  if (state.waiting.length === 1) void send(step);
}

async function send(step: Step): Promise<void> {
  const { game, notice } = await perform(step, state.game);
  // The player has gone on to another game.
  if (state.waiting[0] !== step) return;

  if (game && game.id !== state.game?.id) showGameInAddress(game.id);
  // Nothing waits behind a failure, or it would be played later, unasked.
  const goesOn = game?.status === 'playing' && notice.kind !== 'failure';
  const waiting = goesOn ? state.waiting.slice(1) : [];
  update({ game, notice, waiting, isAskingToGiveUp: goesOn && state.isAskingToGiveUp });
  if (waiting[0]) void send(waiting[0]);
}
