import type { ProblemCode } from '../worker/contract/problems.ts';
import type { GameView, GuessReply, NewGameRequest, Options, Problem } from '../worker/contract/schemas.ts';

const TIMEOUT_MS = 10_000;

/** Its message is fit to show. It has a code only if the answer came from the game's own server. */
export class ApiError extends Error {
  readonly code: string | undefined;

  constructor(message: string, code?: string) {
    super(message);
    this.code = code;
  }
}

export function isProblem(error: unknown, ...codes: ProblemCode[]): boolean {
  return error instanceof ApiError && codes.some((code) => code === error.code);
}

async function request<T>(method: string, path: string, body?: object): Promise<T> {
  const response = await fetch(`/api/${path}`, {
    method,
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => undefined);
  if (!response) throw new ApiError('Cannot reach the server. Please check your connection.');

  const json: unknown = await response.json().catch(() => undefined);
  if (response.ok && json) return json as T;
  const { code, detail } = (json ?? {}) as Partial<Problem>;
  // Otherwise it is some other page, such as a proxy's error or a network's sign-in form.
  throw code && detail ? new ApiError(detail, code) : new ApiError('The server is not answering properly.');
}

const gamePath = (id: string): string => `games/${encodeURIComponent(id)}`;

export const api = {
  options: (): Promise<Options> => request('GET', 'options'),
  create: (settings: NewGameRequest): Promise<GameView> => request('POST', 'games', settings),
  read: (id: string): Promise<GameView> => request('GET', gamePath(id)),
  guess: (id: string, letter: string): Promise<GuessReply> =>
    request('POST', `${gamePath(id)}/guesses`, { letter }),
  resign: (id: string): Promise<GameView> => request('POST', `${gamePath(id)}/resign`),
};
