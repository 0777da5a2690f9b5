import type { GameView, GuessReply, NewGameRequest, Options, Problem } from '../worker/contract/schemas.ts';

const TIMEOUT_MS = 10_000;

/** Its message is fit to show. `status` is 0 when no answer came from the game's own server. */
export class ApiError extends Error {
  readonly status: number;

  constructor(message: string, status = 0) {
    super(message);
    this.status = status;
  }

  get mayPass(): boolean {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

/** Once `signal` aborts, this throws rather than returns, so a late reply never reaches the wrong game. */
async function request<T>(method: string, path: string, signal?: AbortSignal, body?: object): Promise<T> {
  const response = await fetch(`/api/${path}`, {
    method,
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => undefined);
  const json: unknown = await response?.json().catch(() => undefined);
  signal?.throwIfAborted();

  if (!response) throw new ApiError('Cannot reach the server. Please check your connection.');
  if (response.ok && json) return json as T;
  const { code, detail } = (json ?? {}) as Partial<Problem>;
  // Otherwise it is some other page, such as a proxy's error or a network's sign-in form.
  throw code && detail
    ? new ApiError(detail, response.status)
    : new ApiError('The server is not answering properly.');
}

const gamePath = (id: string): string => `games/${encodeURIComponent(id)}`;

export const api = {
  options: (): Promise<Options> => request('GET', 'options'),
  create: (settings: NewGameRequest, signal: AbortSignal): Promise<GameView> =>
    request('POST', 'games', signal, settings),
  read: (id: string, signal?: AbortSignal): Promise<GameView> => request('GET', gamePath(id), signal),
  guess: (id: string, letter: string, signal: AbortSignal): Promise<GuessReply> =>
    request('POST', `${gamePath(id)}/guesses`, signal, { letter }),
  resign: (id: string, signal: AbortSignal): Promise<GameView> =>
    request('POST', `${gamePath(id)}/resign`, signal),
};
