// What several commands' flags share. Players read the help too, so none of it gives the game away.
import { InvalidArgumentError, Option } from 'commander';
import { projectFiles } from '../dictionary/files.ts';
import { MAX_COLUMNS, type ReadOptions } from '../dictionary/read/index.ts';
import { Client } from '../web/client/client.ts';
import { withoutStop } from '../web/client/links.ts';

export const DEFAULT_PORT = 8787;

export interface WordOptions {
  dictionary?: string[];
  column?: number;
}

/** The files that were given, or else the project's own, which are read as the build reads them. */
export function wordFilesFor(
  { dictionary, column }: WordOptions,
  log = console.error,
): { paths: string[]; options: ReadOptions } {
  return { paths: dictionary ?? projectFiles(log), options: { column, isBuilt: !dictionary && !column } };
}

export const dictionaryOption = new Option(
  '--dictionary <files...>',
  'word files, of which the first is the usual one (default: the lists in dictionary/)',
);

export const columnOption = new Option(
  '--column <number>',
  'in a file with several columns of words, the one to play, counted from 1',
).argParser(upTo(MAX_COLUMNS));

export function upTo(most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Please give a whole number from 1 to ${most}.`);
  };
}

export function asLink(text: string): URL | undefined {
  const link = withoutStop(text);
  return /^https?:\/\//i.test(link) && URL.canParse(link) ? new URL(link) : undefined;
}

/** The API of the server that a link is on. After a fault it tries again, for about three seconds. */
export function clientFor({ origin }: URL, retryMs = [250, 750, 2000]): Client {
  const describeFault = (status: number | undefined): string => {
    if (!status) return `Cannot reach ${origin}. Please check the address, and that its server is running.`;
    const advice = status >= 500 ? 'Please try again later.' : 'Please check the address.';
    return `${origin} did not answer as a hangman server (HTTP ${status}). ${advice}`;
  };
  return new Client({ origin, retryMs, describeFault });
}
