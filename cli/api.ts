import { setTimeout as sleep } from 'node:timers/promises';
import type * as z from 'zod';
import { GameView, GuessReply, type NewGameRequest, Options, Problem } from '../worker/contract/schemas.ts';
import { parseJson } from '../worker/json.ts';

const TIMEOUT_MS = 10_000;
/** The waits before each further attempt, after a fault that may pass. Every request is safe to repeat. */
const RETRY_MS = [250, 750, 2000];

/** The console also plays against a server that has not been upgraded, whose games lack these fields. */
const AnyGame = GameView.partial({ guesses: true, avoid: true, list: true, language: true, alphabet: true });
export type AnyGame = z.infer<typeof AnyGame>;
const AnyReply = GuessReply.extend({ game: AnyGame });

/** The server understood, and said no. */
export class Refused extends Error {
  readonly code: string;

  constructor({ code, detail }: Problem) {
    super(detail);
    this.code = code;
  }
}

const gamePath = (id: string): string => `/api/games/${encodeURIComponent(id)}`;

export function createGame(server: string, settings: NewGameRequest): Promise<AnyGame> {
  return request(new URL('/api/games', server), AnyGame, settings);
}

export function readAnyGame(server: string, id: string): Promise<AnyGame> {
  return request(new URL(gamePath(id), server), AnyGame);
}

/** Reads a game with its guesses. */
export async function readGame(server: string, id: string): Promise<GameView> {
  const game = GameView.safeParse(await readAnyGame(server, id));
  if (game.success) return game.data;
  throw new Error(`${new URL(server).origin} does not list a game's guesses. Please upgrade it.`);
}

export function sendGuess(server: string, id: string, letter: string): Promise<z.infer<typeof AnyReply>> {
  return request(new URL(`${gamePath(id)}/guesses`, server), AnyReply, { letter });
}

export function resignGame(server: string, id: string): Promise<AnyGame> {
  return request(new URL(`${gamePath(id)}/resign`, server), AnyGame, {});
}

/** Whether a hangman server answers there. It asks once. */
export async function isServing(server: string): Promise<boolean> {
  const reply = await send(new URL('/api/options', server));
  return Options.pick({ lengths: true }).or(Problem).safeParse(reply?.json).success;
}

async function request<T>(url: URL, Reply: z.ZodType<T>, body?: object): Promise<T> {
  let reply = await send(url, body);
  for (const wait of RETRY_MS) {
    if (reply && reply.status < 500) break;
    await sleep(wait);
    reply = await send(url, body);
  }
  if (!reply) {
    throw new Error(`Cannot reach ${url.origin}. Please check the address, and that its server is running.`);
  }

  const value = Reply.safeParse(reply.json);
  if (value.success) return value.data;
  const problem = Problem.safeParse(reply.json);
  if (problem.success) throw new Refused(problem.data);
  const advice = reply.status >= 500 ? 'Please try again later.' : 'Please check the address.';
  throw new Error(`${url.origin} did not answer as a hangman server (HTTP ${reply.status}). ${advice}`);
}

/** Gives nothing if no whole reply came. */
async function send(url: URL, body?: object): Promise<{ status: number; json: unknown } | undefined> {
  try {
    const response = await fetch(url, {
      method: body ? 'POST' : 'GET',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    return { status: response.status, json: parseJson(await response.text()) };
  } catch {
    return undefined;
  }
}
