// `npm run openapi`: writes worker/contract/openapi.json. Players can read every string in this file.
import { writeFileSync } from 'node:fs';
import { OpenApiGeneratorV31, type RouteConfig } from '@asteasolutions/zod-to-openapi';
import * as z from 'zod';
import { PROBLEMS, type ProblemCode } from '../worker/contract/problems.ts';
import {
  GameId,
  GameView,
  Guess,
  GuessReply,
  NewGame,
  Options,
  Problem,
} from '../worker/contract/schemas.ts';

type Responses = RouteConfig['responses'];

const BODY: ProblemCode[] = ['invalid_json', 'unknown_field', 'body_too_large'];
const STORAGE: ProblemCode[] = ['unsupported_format', 'unavailable'];
const params = z.object({ id: GameId });

function json(description: string, schema: z.ZodType) {
  return { description, content: { 'application/json': { schema } } };
}

/** One response for each status among these codes. */
function problems(...codes: ProblemCode[]): Responses {
  const responses: Responses = {};
  for (const code of codes) {
    const kind = PROBLEMS[code];
    responses[kind.status] = {
      description: `Code: ${codes.filter((other) => PROBLEMS[other].status === kind.status).join(', ')}`,
      content: { 'application/problem+json': { schema: Problem } },
      ...('retryAfter' in kind && { headers: { 'Retry-After': { schema: { type: 'integer' } } } }),
    };
  }
  return responses;
}

const OPERATIONS: RouteConfig[] = [
  {
    method: 'post',
    path: '/api/games',
    operationId: 'createGame',
    summary: 'Start a game',
    request: { body: { ...json('Every field is optional, as is the body.', NewGame), required: false } },
    responses: {
      201: { ...json('The new game', GameView), headers: { Location: { schema: { type: 'string' } } } },
      ...problems(
        ...BODY,
        'invalid_field',
        'length_unavailable',
        'list_unavailable',
        'too_many_games',
        'words_unavailable',
        ...STORAGE,
      ),
    },
  },
  {
    method: 'get',
    path: '/api/games/{id}',
    operationId: 'getGame',
    summary: 'Read a game',
    request: { params },
    responses: { 200: json('The game', GameView), ...problems('game_not_found', ...STORAGE) },
  },
  {
    method: 'post',
    path: '/api/games/{id}/guesses',
    operationId: 'guess',
    summary: 'Guess a letter',
    description: 'A letter already guessed gives `repeat` and costs nothing, so it is always safe to retry.',
    request: { params, body: { ...json('The letter', Guess), required: true } },
    responses: {
      200: json('The result, and the game after it', GuessReply),
      ...problems(...BODY, 'invalid_letter', 'game_not_found', 'game_over', 'words_unavailable', ...STORAGE),
    },
  },
  {
    method: 'post',
    path: '/api/games/{id}/resign',
    operationId: 'resign',
    summary: 'Give up',
    request: { params },
    responses: {
      200: json('The game, now lost. A game already over comes back as it is.', GameView),
      ...problems(...BODY, 'game_not_found', 'words_unavailable', ...STORAGE),
    },
  },
  {
    method: 'get',
    path: '/api/options',
    operationId: 'getOptions',
    summary: 'List the settings that a new game may have',
    responses: { 200: json('The settings', Options), ...problems('words_unavailable', ...STORAGE) },
  },
  {
    method: 'get',
    path: '/api/openapi.json',
    operationId: 'getOpenApi',
    summary: 'Read this document',
    responses: { 200: json('OpenAPI 3.1', z.looseObject({})) },
  },
];

const generator = new OpenApiGeneratorV31(OPERATIONS.map((route) => ({ type: 'route', route })));
const info = { title: 'Hangman', version: '1', description: 'Guess the word, one letter at a time.' };
const document = generator.generateDocument({ openapi: '3.1.0', info, servers: [{ url: '/' }] });
writeFileSync(
  new URL('../worker/contract/openapi.json', import.meta.url),
  `${JSON.stringify(document, null, 2)}\n`,
);
