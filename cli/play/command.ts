import { mkdtempSync, rmSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { apologyFor } from '../../web/client/apology.ts';
import { type ApiError, isProblem } from '../../web/client/client.ts';
import { gameIdIn, settingsIn } from '../../web/client/links.ts';
import { avoidAfter, seenAfter } from '../../web/client/rounds.ts';
import { choicesFrom, resolve } from '../../web/client/settings.ts';
import type { GameView, NewGame, Options } from '../../worker/contract/schemas.ts';
import { printable } from '../../worker/contract/text.ts';
import {
  DEFAULT_DIFFICULTY,
  DIFFICULTIES,
  MAX_MISS_LIMIT,
  MAX_WORD_LENGTH,
} from '../../worker/engine/types.ts';
import { asLink, clientFor, DEFAULT_PORT, upTo } from '../options.ts';
import { startServer } from '../runtime/start.ts';
import { onStopSignal } from '../runtime/workerd.ts';
import { Prompt } from './prompt.ts';
import { playTurns } from './turns.ts';

export const playCommand = new Command('play')
  .description('play in the terminal')
  .option(
    '--url <url>',
    `a server's address, or a link from the page's Share button (default: this computer)`,
    webAddress,
  )
  .option('--list <name>', "one of the server's word lists (default: its first)")
  .option('--length <number>', 'letters in the word (default: random)', upTo(MAX_WORD_LENGTH))
  .addOption(
    new Option('--difficulty <level>', `how hard the game is (default: ${DEFAULT_DIFFICULTY})`).choices(
      DIFFICULTIES,
    ),
  )
  .option('--max-misses <number>', 'lose on this many misses (default: no limit)', upTo(MAX_MISS_LIMIT))
  .action(play);

function webAddress(text: string): URL {
  const link = asLink(text);
  if (link) return link;
  throw new InvalidArgumentError('Please give an address that starts with http:// or https://.');
}

/** Plays on the server named; or else on `hangman serve`, if it is on its usual port; or else on a private one. */
async function play({ url, ...flags }: NewGame & { url?: URL }): Promise<void> {
  onStopSignal((signal) => {
    if (signal === 'SIGINT') console.log('\nGoodbye.');
    return process.exit(128 + constants.signals[signal]);
  });
  const usual = new URL(`http://127.0.0.1:${DEFAULT_PORT}`);
  if (url || (await isServing(usual))) return playGames(url ?? usual, flags, { isPrivate: false });

  const state = mkdtempSync(join(tmpdir(), 'hangman-play-'));
  process.on('exit', () => rmSync(state, { recursive: true, force: true, maxRetries: 3 }));
  const server = await startServer({ host: usual.hostname, port: 0, state, log: () => {} });
  await playGames(new URL(server.url), flags, { isPrivate: true }).finally(server.stop);
}

/** It asks once. Even a refusal is the answer of a hangman server. */
function isServing(url: URL): Promise<boolean> {
  const asked = clientFor(url, []).options();
  return asked.then(
    () => true,
    ({ code }: ApiError) => code !== undefined,
  );
}

/** Plays one game, and in a terminal as many more as are wanted. A private server's games have no link. */
async function playGames(url: URL, flags: NewGame, { isPrivate }: { isPrivate: boolean }): Promise<void> {
  const api = clientFor(url);
  const linked = gameIdIn(url) ? await api.read(gameIdIn(url)) : undefined;
  const settings = settingsFor(await api.options(), url, flags, linked);
  let game = linked ?? (await api.create(settings));
  let seen: string[] = [];
  const prompt = new Prompt();
  try {
    for (;;) {
      const link = new URL(`/#${game.id}`, url);
      const wayBack = isPrivate ? '' : ` To go on, open ${link}`;
      const { word, list } = await playTurns(api, game, prompt).catch((error: Error) => {
        throw isProblem(error, 'game_not_found') ? error : new Error(error.message + wayBack);
      });
      if (word === null) return console.log(`\nGoodbye.${wayBack}`);
      if (!prompt.isTerminal) return;

      if (!isPrivate) console.log(`This game's link is ${link}`);
      if (!(await prompt.confirm('\nPlay again?'))) return console.log('Goodbye.');
      if (list === settings.list) seen = seenAfter(seen, word, settings.length);
      game = await api.create({ ...settings, avoid: avoidAfter(seen, settings.length) });
      console.log();
    }
  } finally {
    prompt.close();
  }
}

/** A flag wins over the link, and the link over the settings of the game that it names. */
function settingsFor(options: Options, url: URL, flags: NewGame, linked?: GameView): NewGame {
  const { named, unknownNames } = settingsIn(url.search);
  const asked = { ...linked, ...named, ...flags };
  const wanted = choicesFrom((name) => asked[name]);
  const used = resolve(wanted, options);
  // The link's mistakes get an apology. A flag that cannot be used is sent as it is, for the server to refuse.
  const refusedInLink = used.refused.filter((name) => named?.[name] && !flags[name]);
  const apology = apologyFor("the link's", { ...used, refused: refusedInLink }, unknownNames);
  if (apology) console.error(printable(apology));

  const isFlagRefused = flags.list !== undefined && used.refused.includes('list');
  const list = isFlagRefused ? flags.list : used.list.name;
  return { ...used.request, ...flags, list };
}
