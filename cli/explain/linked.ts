// A game that is read from a server. The API never gives out words, so they come from the teacher's own file.
import { readFile } from 'node:fs/promises';
import { decode } from '../../dictionary/decode.ts';
import { makeList, type WordList } from '../../dictionary/list.ts';
import { parseWords } from '../../dictionary/parse.ts';
import type { GameView } from '../../worker/contract/schemas.ts';
import { byTheRule, shownIn, type Walk, walk } from '../../worker/engine/walk.ts';
import { WordSet } from '../../worker/engine/word-set.ts';
import { DEFAULT_LIST } from '../../worker/kv/format.ts';
import { readGame } from '../api.ts';
import { gameIdIn, isLink } from '../link.ts';
import { loadLists } from '../lists.ts';
import { counted, printable } from '../text.ts';
import type { Lesson } from './lesson.ts';

export async function linkedLesson(link: string, files: string[] | undefined): Promise<Lesson> {
  const game = await gameAt(link);
  if (!files && game.list !== DEFAULT_LIST) {
    throw new Error(
      `This game was played on the list "${game.list}". Please give its file with --dictionary.`,
    );
  }
  const walked = walkThrough(game, await listFor(game, files));
  return { ...walked, list: game.list, opponent: game.difficulty, game };
}

/** The file with the game's list's name, or else the first, which may be a renamed copy. */
async function listFor(game: GameView, files: string[] | undefined): Promise<WordList> {
  const lists = await loadLists(files);
  const named = lists.find(({ name }) => name === game.list);
  if (named) return named;

  const [first] = lists as [WordList];
  console.error(
    printable(
      `Taking "${first.name}" for the game's list, "${game.list}". If it is not, please correct --dictionary.`,
    ),
  );
  if (!files?.[0] || first.alphabet.language === game.language) return first;
  // The new name has lost the language, which decides what the letters are, and which words are the same.
  const { spellings } = parseWords(decode(await readFile(files[0])), game.language);
  return makeList(first.name, game.language, spellings);
}

function gameAt(link: string): Promise<GameView> {
  const id = isLink(link) && gameIdIn(link);
  if (id) return readGame(link, id);
  throw new Error(
    "That is not the link of one game. Please copy the whole address from the player's browser, " +
      'from http to the long code after #, and put it in quotes.',
  );
}

/** A game does not say which words it had, so a wrong file shows only where it contradicts the game. */
function walkThrough(game: GameView, { name, alphabet, words }: WordList): Walk {
  const wrongFile = (cause: string): Error =>
    new Error(
      `The word list "${name}" is not the one that this game was played on: ${cause}. ` +
        "Please give the game's own file with --dictionary.",
    );

  const { length } = game.pattern;
  const group = words.filter((word) => word.length === length);
  if (alphabet.keys !== game.alphabet) throw wrongFile('it has another alphabet');
  if (group.length === 0) throw wrongFile(`it has no words of ${counted(length, 'letter')}`);

  const bucket = WordSet.of(group, alphabet);
  const missing = [game.word, ...game.avoid].find((word) => word !== null && !bucket.find(word));
  if (missing) throw wrongFile(`it lacks "${missing}"`);

  const walked = walk(bucket.without(game.avoid), game.guesses, shownIn(game.pattern));
  if (walked.remaining.size === 0) throw wrongFile("none of its words fits the game's answers");
  const odd = walked.steps.find(({ before, letter, positions }) => positions !== byTheRule(before, letter));
  if (odd && game.difficulty === 'normal')
    throw wrongFile(`it would have answered "${odd.letter}" differently`);
  return walked;
}
