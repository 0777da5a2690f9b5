// A lesson from a game on a server. The API never gives out words, so they come from a file. A game tells the
// hash of its words, and only words that have that hash are used.
import { makeBucket } from '../../dictionary/buckets.ts';
import { readWordFile, type WordFile } from '../../dictionary/read/index.ts';
import { reportOn } from '../../dictionary/report.ts';
import { isProblem } from '../../web/client/client.ts';
import { gameIdIn } from '../../web/client/links.ts';
import type { GameView } from '../../worker/contract/schemas.ts';
import { printable, quoted } from '../../worker/contract/text.ts';
import { WordSet } from '../../worker/engine/word-set.ts';
import { asLink, clientFor, type WordOptions, wordFilesFor } from '../options.ts';
import type { Lesson } from './lesson.ts';
import { walk } from './walk.ts';

export async function linkedLesson(text: string, options: WordOptions): Promise<Lesson> {
  const link = asLink(text);
  if (!link || !gameIdIn(link)) {
    throw new Error(
      'That is not the link of one game. Please press "Share" on the player\'s page, copy the whole "Link to this game", ' +
        'and put it in quotes.',
    );
  }
  const game = await readGame(link);
  const bucket = await findBucket(game, options);
  const walked = walk(bucket.without(game.avoid), game.guesses, game.pattern);
  return { ...walked, list: game.list, opponent: game.difficulty, game };
}

async function readGame(link: URL): Promise<GameView> {
  try {
    return await clientFor(link).read(gameIdIn(link));
  } catch (error) {
    if (!isProblem(error, 'game_not_found')) throw error;
    throw new Error(
      'That game has expired, or never existed. If the link was cut off, please copy the whole link. ' +
        'Otherwise, start a new game.',
    );
  }
}

/** A file that cannot be read matters only if no other has the game's words. */
async function findBucket(game: GameView, wordOptions: WordOptions): Promise<WordSet> {
  const { paths, options } = wordFilesFor(wordOptions);
  const unread: string[] = [];
  for (const path of paths) {
    const file = await readWordFile(path, { ...options, game }).catch(({ message }: Error) => {
      unread.push(message);
    });
    const bucket = file && (await bucketIn(file, game));
    if (!bucket) continue;
    tell(reportOn(file));
    return bucket;
  }

  // The project's other lists may be in other languages, so their faults as this game's list are no news.
  if (wordOptions.dictionary) tell(unread);
  const searched = wordOptions.dictionary ? 'No file that you gave' : 'No list in dictionary/';
  throw new Error(
    `${searched} has the words that this game was played on. Please give --dictionary the file of the list ` +
      `${quoted(game.list)} as it was at the last start or deploy before the game began, with the same --column ` +
      'if it had one. If you have edited that file since, undo the edit, or restart or redeploy the server and ' +
      'play again.',
  );
}

async function bucketIn({ words, alphabet }: WordFile, game: GameView): Promise<WordSet | undefined> {
  const { hash, utf8 } = await makeBucket(words.filter(({ length }) => length === game.pattern.length));
  return hash === game.wordsHash ? WordSet.parse(utf8, alphabet) : undefined;
}

function tell(lines: string[]): void {
  for (const line of lines) console.error(printable(line));
}
