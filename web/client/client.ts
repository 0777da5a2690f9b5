// The API as the page and the console call it. It imports only the types of the schemas, so the page loads no zod.

import type { ProblemCode } from '../../worker/contract/problems.ts';
import type { GameView, GuessReply, NewGame, Options, Problem } from '../../worker/contract/schemas.ts';
import { messageFor } from '../../worker/contract/text.ts';
import { lowerCase, plainerKey } from '../../worker/engine/alphabet.ts';
import { parseJson } from '../../worker/json.ts';

const TIMEOUT_MS = 10_000;

/** Its message is fit to show. It has a code only if the answer came from a hangman server. */
export class ApiError extends Error {
  readonly code: ProblemCode | undefined;

  constructor(message: string, code?: ProblemCode) {
    super(message);
    this.code = code;
  }
}

export function isProblem(error: unknown, ...codes: ProblemCode[]): boolean {
  return error instanceof ApiError && codes.some((code) => code === error.code);
}

interface ClientOptions {
  origin: string;
  /**
   * The waits before each further attempt, after a fault that may pass. A move is safe to repeat. A repeated
   * `create` may make a second game, and the first then expires unplayed.
   */
  retryMs: readonly number[];
  /** What to say of a reply that is not the API's, such as a proxy's error page. With no status, none came. */
  describeFault(status: number | undefined): string;
}

export class Client {
  readonly #options: ClientOptions;

  constructor(options: ClientOptions) {
    this.#options = options;
  }

  options(): Promise<Options> {
    return this.#request('lists', 'options');
  }

  create(settings: NewGame): Promise<GameView> {
    return this.#request('pattern', 'games', settings);
  }

  read(id: string): Promise<GameView> {
    return this.#request('pattern', pathOf(id));
  }

  resign(id: string): Promise<GameView> {
    return this.#request('pattern', `${pathOf(id)}/resign`, {});
  }

  /**
   * After a lost reply, or a double tap that has resent it, the server calls a guess a repeat. The player has
   * yet to take in its answer, so the message is then the one that the guess first got.
   */
  async guess(before: GameView, typed: string, isResent = false): Promise<GuessReply> {
    const reply = await this.#request<GuessReply>('game', `${pathOf(before.id)}/guesses`, { letter: typed });
    const { game } = reply;
    const key = nearestKey(typed, game);
    const isNews = game.guesses.includes(key) && (isResent || !before.guesses.includes(key));
    const answer = game.pattern.includes(key) ? 'hit' : 'miss';
    const message = isNews ? messageFor(key, answer, game) : reply.message;
    return { result: reply.result, message, game };
  }

  /** A reply is known by a `field` that it must have. */
  async #request<T>(field: keyof T & string, path: string, body?: object, attempt = 0): Promise<T> {
    const { origin, retryMs, describeFault } = this.#options;
    const response = await fetch(`${origin}/api/${path}`, {
      method: body ? 'POST' : 'GET',
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    }).catch(() => undefined);
    const text = await response?.text().catch(() => undefined);
    const status = text === undefined ? undefined : response?.status;

    const wait = retryMs[attempt];
    if (wait !== undefined && (status === undefined || status >= 500)) {
      await new Promise((resolve) => setTimeout(resolve, wait));
      return this.#request(field, path, body, attempt + 1);
    }
    const json = Object(parseJson(text ?? ''));
    if (response?.ok && json[field]) return json;
    const { code, detail }: Partial<Problem> = json;
    // With no code it is some other page, such as a proxy's error or a network's sign-in form.
    throw code && detail ? new ApiError(detail, code) : new ApiError(describeFault(status));
  }
}

/** The key that a typed letter plays, if the game takes it. Only the server knows whether it does. */
export function nearestKey(
  typed: string,
  { alphabet, language }: Pick<GameView, 'alphabet' | 'language'>,
): string {
  const letter = lowerCase(typed, language);
  return plainerKey(letter, alphabet, language) ?? letter;
}

function pathOf(id: string): string {
  return `games/${encodeURIComponent(id)}`;
}
