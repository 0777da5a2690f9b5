// Where a lesson comes from: a game on a server, or guesses typed on the command line.
import { byLength } from '../../dictionary/entries.ts';
import { loadLists } from '../../dictionary/lists.ts';
import { listNameOf, type WordFile } from '../../dictionary/read/index.ts';
import { gameIdIn } from '../../worker/contract/links.ts';
import type { GameView } from '../../worker/contract/schemas.ts';
import { counted, quoted } from '../../worker/contract/text.ts';
import { describeKeys, inKeys, keyFor } from '../../worker/engine/alphabet.ts';
import { BLANK } from '../../worker/engine/pattern.ts';
import type { Difficulty } from '../../worker/engine/types.ts';
import { WordSet } from '../../worker/engine/word-set.ts';
import { DEFAULT_LIST } from '../../worker/kv/format.ts';
import { asLink, clientFor, type WordOptions } from '../options.ts';
import { judge, type Verdict } from './verdict.ts';
import { type Walk, walk } from './walk.ts';

/** A walk through a game, and what else is known of that game. */
export interface Lesson extends Walk {
  /** The name of the word list. */
  readonly list: string;
  /** Who gave the answers: one of this project's opponents, or a program that is being checked. */
  readonly opponent: Difficulty | 'program';
  /** Set if the game was read from a server. */
  readonly game?: GameView;
  /** Set for a program. */
  readonly verdict?: Verdict;
}

/** The letters are as they were typed: which keys they stand for depends on the word list. */
export interface TypedGame {
  guesses?: string[];
  length?: number;
  pattern?: string[];
}

export async function typedLesson(typed: TypedGame & WordOptions): Promise<Lesson> {
  const length = typed.length ?? typed.pattern?.length ?? 0;
  if (typed.pattern && typed.pattern.length !== length) {
    throw new Error(`The pattern does not have ${counted(length, 'letter')}. Please leave --length out.`);
  }
  const [file] = (await loadLists(typed.dictionary, { column: typed.column })) as [WordFile];
  const { name, alphabet, words } = file;
  const asKey = (letter: string): string => {
    const key = letter === BLANK ? BLANK : keyFor(alphabet, letter);
    if (key) return key;
    throw new Error(
      `The list has no letter "${letter}". Please give letters from ${describeKeys(alphabet.keys)}.`,
    );
  };
  const guesses = typed.guesses?.map(asKey) ?? [];
  const pattern = typed.pattern?.map(asKey);
  const stray = pattern?.find((key) => key !== BLANK && !guesses.includes(key));
  if (stray)
    throw new Error(`The pattern shows "${stray}", which was never guessed. Please check --guesses.`);

  const groups = byLength(words);
  const group = groups.get(length);
  if (!group) {
    const lengths = [...groups.keys()].join(', ');
    throw new Error(`There are no words of length ${length}. Please choose from: ${lengths}.`);
  }
  const walked = pattern
    ? judge(file, guesses, pattern.join(''))
    : walk(WordSet.of(group, alphabet), guesses);
  const unused = walked.remaining.size > 0 && guesses.length - walked.steps.length;
  if (unused) console.error(`Passed over ${counted(unused, 'guess', 'guesses')}, repeated or after the win.`);
  return { ...walked, list: name, opponent: pattern ? 'program' : 'normal' };
}

/** The API never gives out words, so they come from the teacher's own file, read in the game's letters. */
export async function linkedLesson(link: string, { dictionary, column }: WordOptions): Promise<Lesson> {
  const game = await gameAt(asLink(link));
  const list = quoted(game.list);
  if (!dictionary && game.list !== DEFAULT_LIST) {
    throw new Error(`This game was played on the list ${list}. Please give its file with --dictionary.`);
  }
  // With no file of the list's name, the first may be a renamed copy.
  const path = dictionary?.find((one) => listNameOf(one) === game.list) ?? dictionary?.[0];
  const [file] = (await loadLists(path ? [path] : undefined, { column, game })) as [WordFile];
  if (file.name !== game.list) console.error(`Taking "${file.name}" for the game's list, ${list}.`);
  return { ...walkThrough(game, file), list: game.list, opponent: game.difficulty, game };
}

async function gameAt(link: URL | undefined): Promise<GameView> {
  if (!link || !gameIdIn(link)) {
    throw new Error(
      `That is not the link of one game. Please copy the whole address from the player's browser,
      from http to the long code after #, and put it in quotes.`,
    );
  }
  const game = await clientFor(link).read(gameIdIn(link));
  if (!game.list) throw new Error(`${link.origin} does not list a game's guesses. Please upgrade it.`);
  return game;
}

/** A game does not say which words it had, so a wrong file shows only where it contradicts the game. */
function walkThrough(game: GameView, { name, alphabet, words }: WordFile): Walk {
  const wrongFile = (cause: string): Error =>
    new Error(
      `The word list "${name}" is not the one that this game was played on: ${cause}.
      Please give the game's own file with --dictionary.`,
    );

  const { length } = game.pattern;
  const group = words.filter((word) => word.length === length);
  if (group.length === 0) throw wrongFile(`it has no words of ${counted(length, 'letter')}`);
  if (!group.every((word) => inKeys(alphabet, word))) throw wrongFile('it has another alphabet');

  const bucket = WordSet.of(group, alphabet);
  const missing = [game.word, ...game.avoid].find((word) => word !== null && !bucket.find(word));
  if (missing) throw wrongFile(`it lacks "${missing}"`);

  const walked = walk(bucket.without(game.avoid), game.guesses, game.pattern);
  if (walked.remaining.size === 0) throw wrongFile("none of its words fits the game's answers");
  const odd = game.difficulty === 'normal' && walked.steps.find(({ families }) => !families[0]?.isKept);
  if (odd) throw wrongFile(`it would have answered "${odd.letter}" differently`);
  return walked;
}
