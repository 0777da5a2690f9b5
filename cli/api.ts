import type * as z from 'zod';
import { GameView, GuessReply, type NewGameRequest, Problem } from '../worker/contract/schemas.ts';

const TIMEOUT_MS = 15_000;

/** The server understood, and said no. */
export class Refused extends Error {
  readonly code: string;

  constructor({ code, detail }: Problem) {
    super(detail);
    this.code = code;
  }
}

export function createGame(server: string, settings: NewGameRequest): Promise<GameView> {
  return request(server, '/api/games', settings, GameView);
}

export function readGame(server: string, id: string): Promise<GameView> {
  return request(server, `/api/games/${encodeURIComponent(id)}`, undefined, GameView);
}

export function sendGuess(server: string, id: string, letter: string): Promise<GuessReply> {
  return request(server, `/api/games/${encodeURIComponent(id)}/guesses`, { letter }, GuessReply);
}

async function request<T>(
  server: string,
  path: string,
  body: object | undefined,
  Reply: z.ZodType<T>,
): Promise<T> {
  const url = new URL(path, server);
  const response = await fetch(url, {
    method: body ? 'POST' : 'GET',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => {
    throw new Error(
      `Cannot reach ${url.origin}. Please check --url, or start a server with "hangman serve".`,
    );
  });

  const json: unknown = await response.json().catch(() => undefined);
  const reply = Reply.safeParse(json);
  if (reply.success) return reply.data;
  const problem = Problem.safeParse(json);
  if (problem.success) throw new Refused(problem.data);
  throw new Error(
    `${url.origin} did not answer as a hangman server (HTTP ${response.status}). Please check --url.`,
  );
}
