import { Command, Option } from 'commander';
import { DIFFICULTIES, MAX_AVOIDED, MAX_MISS_LIMIT, MAX_WORD_LENGTH } from '../worker/engine/types.ts';
import { type AnyGame, createGame, readAnyGame } from './api.ts';
import { gameIdIn } from './link.ts';
import { upTo, webAddress } from './options.ts';
import { type Choices, choicesIn } from './play/choices.ts';
import { findServer, type Server } from './play/find-server.ts';
import { Prompt } from './play/prompt.ts';
import { playTurns } from './play/turns.ts';

export const playCommand = new Command('play')
  .description('play in the terminal')
  .option('--url <url>', "a server's address, or a game's link (default: this computer)", webAddress)
  .option('--list <name>', "one of the server's word lists (default: its first)")
  .option('--length <number>', 'letters in the word (default: random)', upTo(MAX_WORD_LENGTH))
  .addOption(
    new Option('--difficulty <level>', 'how hard the game is (default: normal)').choices(DIFFICULTIES),
  )
  .option('--max-misses <number>', 'lose on this many misses (default: no limit)', upTo(MAX_MISS_LIMIT))
  .action(play);

async function play({ url, ...flags }: Choices & { url?: string }): Promise<void> {
  process.once('SIGINT', () => {
    console.log('\nGoodbye.');
    process.exit(130);
  });

  const choices = { ...(url && choicesIn(url)), ...flags };
  const id = url && gameIdIn(url);
  const server = await findServer(url);
  const prompt = new Prompt();
  try {
    const first = await (id ? readAnyGame(server.url, id) : createGame(server.url, choices));
    const { list, difficulty, maxMisses } = first;
    await playGames(server, prompt, first, { list, difficulty, maxMisses, ...choices });
  } finally {
    prompt.close();
    await server.leave();
  }
}

/** Plays the first game, and in a terminal as many more as are wanted. */
async function playGames(server: Server, prompt: Prompt, first: AnyGame, choices: Choices): Promise<void> {
  const seen = new Map<string | undefined, string[]>();
  let game = first;
  for (;;) {
    const link = server.isPrivate ? undefined : new URL(`/#${game.id}`, server.url);
    const wayBack = link ? ` To go on, open ${link}` : '';
    const { word, list } = await playTurns(server.url, game, prompt).catch((error: Error) => {
      throw new Error(error.message + wayBack);
    });
    if (word === null) return console.log(`\nGoodbye.${wayBack}`);
    if (!prompt.isTerminal) return;

    if (link) console.log(`This game's link is ${link}`);
    if (!(await prompt.confirm('\nPlay again?'))) return console.log('Goodbye.');
    const others = seen.get(list)?.filter((other) => other !== word) ?? [];
    seen.set(list, [...others, word].slice(-MAX_AVOIDED));
    // A server that names no list has not been upgraded, and would refuse `avoid`.
    game = await createGame(server.url, { ...choices, avoid: list ? seen.get(choices.list) : undefined });
    console.log();
  }
}
