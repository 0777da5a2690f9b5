// Every error that the API gives, as RFC 9457 problem details. Players can read every string in this file.

export const TITLES = {
  400: 'Bad Request',
  404: 'Not Found',
  405: 'Method Not Allowed',
  409: 'Conflict',
  413: 'Content Too Large',
  429: 'Too Many Requests',
  503: 'Service Unavailable',
};

export interface ProblemKind {
  status: keyof typeof TITLES;
  detail: string;
  /** In seconds. */
  retryAfter?: number;
}

export const PROBLEMS = {
  invalid_json: { status: 400, detail: 'Please send the body as a JSON object.' },
  invalid_letter: { status: 400, detail: 'Please send one letter.' },
  invalid_field: { status: 400, detail: 'Please check the fields against /api/openapi.json.' },
  unknown_field: { status: 400, detail: 'Please send only the fields in /api/openapi.json.' },
  length_unavailable: { status: 400, detail: 'Please choose one of the lengths in /api/options.' },
  list_unavailable: { status: 400, detail: 'Please choose one of the lists in /api/options.' },
  game_not_found: { status: 404, detail: 'That game has expired, or never existed. Please start a new one.' },
  route_not_found: {
    status: 404,
    detail: 'There is nothing here. Please see /api/openapi.json for the routes.',
  },
  method_not_allowed: { status: 405, detail: 'Please use one of the methods in the Allow header.' },
  game_over: { status: 409, detail: 'This game is over. Please start a new one.' },
  body_too_large: { status: 413, detail: 'Please send a body of at most 4 KiB.' },
  too_many_games: {
    status: 429,
    detail: 'Too many games were started from your address. Please try again in a minute.',
    retryAfter: 60,
  },
  words_unavailable: {
    status: 503,
    detail: 'The word list is not available just now. Please try again in a minute.',
    retryAfter: 60,
  },
  unsupported_format: {
    status: 503,
    detail: 'This needs a newer version of the server. Please try again later.',
    retryAfter: 60,
  },
  unavailable: { status: 503, detail: 'Something went wrong on our side. Please try again.', retryAfter: 5 },
} satisfies Record<string, ProblemKind>;

export type ProblemCode = keyof typeof PROBLEMS;

/**
 * A refusal is a value, handed back to the route that answers with it. It is not thrown, because an error
 * loses its class on the way from a Durable Object through RPC. Only faults throw.
 */
export type Outcome<T> = { ok: true; value: T } | Refusal;
export type Refusal = { ok: false; code: ProblemCode; detail?: string };

export function accept<T>(value: T): Outcome<T> {
  return { ok: true, value };
}

/** An expected reason to say no. `detail` replaces the code's usual advice. */
export function refuse(code: ProblemCode, detail?: string): Refusal {
  return { ok: false, code, detail };
}
