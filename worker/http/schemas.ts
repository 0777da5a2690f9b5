// The API's shapes. They check requests, and they are the source of the OpenAPI document.
// Players can read every string in this file.
import * as z from 'zod';
import { DIFFICULTIES, MAX_MISSES } from '../engine/types.ts';

const Difficulty = z.enum(DIFFICULTIES, `Please set "difficulty" to one of: ${DIFFICULTIES.join(', ')}.`);

const MaxMisses = z
  .int(`Please set "maxMisses" to a whole number from 1 to ${MAX_MISSES}, or to null for no limit.`)
  .min(1)
  .max(MAX_MISSES)
  .nullable()
  .describe('The game is lost on this many misses. Null means no limit.');

export const NewGame = z
  .strictObject({
    length: z
      .int('Please set "length" to a whole number of letters, or leave it out.')
      .positive()
      .optional()
      .describe('One of the lengths in /api/options. Random if left out.'),
    difficulty: Difficulty.default('normal'),
    maxMisses: MaxMisses.default(null),
  })
  .meta({ id: 'NewGame' });

export const Guess = z
  .strictObject({
    letter: z
      .string('Please try again with a single letter from a to z.')
      // Checked before it is lowered, which would turn the Kelvin sign into a k.
      .regex(/^\s*[A-Za-z]\s*$/)
      .trim()
      .toLowerCase()
      .meta({ description: 'One of a to z, in either case. Spaces around it are ignored.', example: 'e' }),
  })
  .meta({ id: 'Guess' });

export const NoFields = z.strictObject({});

export const GameId = z.string().describe('The only key to the game: anyone who has it can play.');

export const GameView = z
  .object({
    id: GameId,
    status: z.enum(['playing', 'won', 'lost']),
    pattern: z.string().meta({ description: 'The word, with _ for each hidden letter.', example: '_e__' }),
    incorrect: z.array(z.string()).describe('The letters that missed, sorted.'),
    difficulty: Difficulty,
    maxMisses: MaxMisses,
    word: z.string().nullable().describe('Null until the game is over.'),
    expiresAt: z.iso.datetime(),
  })
  .meta({ id: 'Game' });
export type GameView = z.infer<typeof GameView>;

export const GuessReply = z
  .object({
    result: z.enum(['hit', 'miss', 'repeat']),
    message: z.string().describe('The result, in words for the player.'),
    game: GameView,
  })
  .meta({ id: 'GuessReply' });
export type GuessReply = z.infer<typeof GuessReply>;

export const Options = z
  .object({ lengths: z.array(z.int()), difficulties: z.array(Difficulty) })
  .meta({ id: 'Options' });
export type Options = z.infer<typeof Options>;

export const Problem = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    code: z.string().describe('Stable, for programs.'),
    detail: z.string().describe('What to do, for people.'),
  })
  .meta({ id: 'Problem' });
export type Problem = z.infer<typeof Problem>;

export type NewGameRequest = z.input<typeof NewGame>;
