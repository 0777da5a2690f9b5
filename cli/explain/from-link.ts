// A lesson from a game on a server. The API never gives out words, so they come from the teacher's own file.
import { loadLists } from '../../dictionary/lists.ts';
import { listNameOf, type WordFile } from '../../dictionary/read/index.ts';
import type { Client } from '../../web/client/client.ts';
import { gameIdIn } from '../../web/client/links.ts';
import type { GameView } from '../../worker/contract/schemas.ts';
import { counted, printable, quoted } from '../../worker/contract/text.ts';
import { inKeys } from '../../worker/engine/alphabet.ts';
import { WordSet } from '../../worker/engine/word-set.ts';
import { DEFAULT_LIST } from '../../worker/kv/format.ts';
import { asLink, clientFor, type WordOptions } from '../options.ts';
import type { Lesson } from './lesson.ts';
import { MANNERS } from './opponents.ts';
import { type Walk, walk } from './walk.ts';

const MAY_DIFFER = 'If the list has changed since this game, these counts may be wrong.';

export async function linkedLesson(text: string, options: WordOptions): Promise<Lesson> {
  const link = asLink(text);
  if (!link || !gameIdIn(link)) {
    throw new Error(
      `That is not the link of one game. Please copy the whole address from the player's browser,
      from http to the long code after #, and put it in quotes.`,
    );
  }
  const api = clientFor(link);
  const game = await api.read(gameIdIn(link));
  if (!game.list) throw new Error(`${link.origin} does not list a game's guesses. Please upgrade it.`);
  const file = await fileFor(game, options);

  // A game does not say which words it had. A wrong file shows where it contradicts the game, or by its size.
  const walked = walkThrough(game, file);
  const sizes = await compareSizes(api, game, file);
  const isAnotherList = sizes.differ && file.name !== game.list;
  if (typeof walked === 'string' || isAnotherList) {
    const causes = [typeof walked === 'string' && walked, sizes.differ].filter(Boolean);
    throw new Error(
      `The word list "${file.name}" is not the one that this game was played on: ${causes.join('; ')}.
      Please give the game's own file with --dictionary.`,
    );
  }

  const doubt = sizes.differ ?? sizes.unknown;
  const caution = doubt && `Take care: ${doubt}. ${MAY_DIFFER}`;
  if (file.name !== game.list)
    console.error(`Taking "${file.name}" for the game's list, ${quoted(game.list)}.`);
  if (caution) console.error(printable(caution));
  return { ...walked, list: game.list, opponent: game.difficulty, game, caution };
}

async function fileFor(game: GameView, { dictionary, column }: WordOptions): Promise<WordFile> {
  if (!dictionary && game.list !== DEFAULT_LIST) {
    throw new Error(
      `This game was played on the list ${quoted(game.list)}. Please give its file with --dictionary.`,
    );
  }
  // With no file of the list's name, the first may be a renamed copy.
  const path = dictionary?.find((one) => listNameOf(one) === game.list) ?? dictionary?.[0];
  const [file] = await loadLists(path ? [path] : undefined, { column, game });
  return file as WordFile;
}

/** Says how the file's size differs from that of the server's list, or why that is unknown. Empty if they agree. */
async function compareSizes(
  api: Client,
  game: GameView,
  file: WordFile,
): Promise<{ differ?: string; unknown?: string }> {
  const name = quoted(game.list);
  const options = await api.options().catch(() => undefined);
  const list = options?.lists.find((one) => one.name === game.list);
  if (options && !list) return { unknown: `the server no longer offers the list ${name}` };
  if (list?.size === undefined) return { unknown: `the server does not say how long the list ${name} is` };
  if (list.size === file.words.length) return {};
  const [here, there] = [counted(file.words.length, 'word'), counted(list.size, 'word')];
  return { differ: `the file has ${here}, and the server's list ${name} has ${there}` };
}

/** The walk, or else how the file contradicts the game. */
function walkThrough(game: GameView, { alphabet, words }: WordFile): Walk | string {
  const { length } = game.pattern;
  const group = words.filter((word) => word.length === length);
  if (group.length === 0) return `it has no words of ${counted(length, 'letter')}`;
  if (!group.every((word) => inKeys(alphabet, word))) return 'it has another alphabet';

  const bucket = WordSet.of(group, alphabet);
  const missing = [game.word, ...game.avoid].find((word) => word !== null && !bucket.find(word));
  if (missing) return `it lacks "${missing}"`;

  const walked = walk(bucket.without(game.avoid), game.guesses, game.pattern);
  if (walked.remaining.size === 0) return "none of its words fits the game's answers";
  const odd = walked.steps.find(({ families }) => !families[0]?.isKept);
  if (odd && MANNERS[game.difficulty].followsTheRule)
    return `it would have answered "${odd.letter}" differently`;
  return walked;
}
