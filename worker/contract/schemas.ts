// The API's shapes. They check requests, and they are the source of the OpenAPI document.
// Players can read every string in this file.
import * as z from 'zod';
import { DEFAULT_DIFFICULTY, DIFFICULTIES, MAX_AVOIDED, MAX_MISS_LIMIT } from '../engine/types.ts';
import { PROBLEMS, type ProblemCode } from './problems.ts';

const Difficulty = z.enum(DIFFICULTIES, `Please set "difficulty" to one of: ${DIFFICULTIES.join(', ')}.`);

const MaxMisses = z
  .int(`Please set "maxMisses" to a whole number from 1 to ${MAX_MISS_LIMIT}, or to null for no limit.`)
  .min(1)
  .max(MAX_MISS_LIMIT)
  .nullable()
  .describe('The game is lost on this many misses. Null, the default, means no limit.');

const AVOID_ADVICE = `Please set "avoid" to an array of up to ${MAX_AVOIDED} words, or leave it out.`;

// The route fills in what is left out. A `default` here would make the field required in generated clients.
export const NewGame = z
  .strictObject({
    length: z
      .int('Please set "length" to a whole number of letters, or leave it out.')
      .positive()
      .optional()
      .describe('One of the list’s lengths in /api/options. Random if left out.'),
    difficulty: Difficulty.optional().describe(`\`${DEFAULT_DIFFICULTY}\` if left out.`),
    maxMisses: MaxMisses.optional(),
    list: z
      .string('Please set "list" to the name of a word list, or leave it out.')
      .optional()
      .describe('The name of one of the lists in /api/options. The first if left out.'),
    avoid: z
      .array(z.string(AVOID_ADVICE), AVOID_ADVICE)
      .max(MAX_AVOIDED)
      .optional()
      .describe('Words not to use, oldest first. If that would leave no word, the oldest may be used.'),
  })
  .meta({ id: 'NewGame' });
export type NewGame = z.infer<typeof NewGame>;

export const Guess = z
  .strictObject({
    // Which letters are right depends on the game, so its object checks that.
    letter: z.string('Please try again with a single letter.').meta({
      description: 'A letter of the game’s alphabet, in either case. Spaces around it are ignored.',
      example: 'e',
    }),
  })
  .meta({ id: 'Guess' });

export const NoFields = z.strictObject({});

export const GameId = z.string().describe('The only key to the game: anyone who has it can play.');

const Language = z.string().meta({ description: 'A two-letter code.', example: 'en' });

export const GameView = z
  .object({
    id: GameId,
    status: z.enum(['playing', 'won', 'lost']),
    pattern: z.string().meta({ description: 'The word, with _ for each hidden letter.', example: '_e__' }),
    incorrect: z.array(z.string()).describe('The letters that missed, in the alphabet’s order.'),
    guesses: z.array(z.string()).describe('The letters played, in order.'),
    difficulty: Difficulty,
    maxMisses: MaxMisses,
    avoid: z.array(z.string()).describe('The words of this length that the game was asked not to use.'),
    list: z.string(),
    wordsHash: z
      .string()
      .describe('Names the list’s words of this length, as the server had them when the game began.'),
    language: Language,
    alphabet: z.string().describe('The letters that can be played, in the language’s order.'),
    word: z
      .string()
      .nullable()
      .describe('Null until the game is over. Unlike the pattern, it has its accents.'),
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

const List = z.object({
  name: z.string(),
  language: Language,
  lengths: z.array(z.int()),
  size: z.int().describe('The number of words.'),
});
export type List = z.infer<typeof List>;

export const Options = z
  .object({
    lengths: z.array(z.int()).describe('Those of the first list.'),
    difficulties: z.array(Difficulty),
    lists: z.array(List),
  })
  .meta({ id: 'Options' });
export type Options = z.infer<typeof Options>;

export const Problem = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    code: z
      .enum(Object.keys(PROBLEMS) as ProblemCode[])
      .describe('For programs. Later releases may add codes.'),
    detail: z.string().describe('What to do, for people.'),
  })
  .meta({ id: 'Problem' });
export type Problem = z.infer<typeof Problem>;
