// What several commands' flags share. Players read the help too, so none of it gives the game away.
import { InvalidArgumentError, Option } from 'commander';
import { isLink } from './link.ts';

export const DEFAULT_PORT = 8787;

export function upTo(most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Please give a whole number from 1 to ${most}.`);
  };
}

export function webAddress(text: string): string {
  if (isLink(text)) return text;
  throw new InvalidArgumentError('Please give an address that starts with http:// or https://.');
}

export function dictionaryOption(): Option {
  return new Option(
    '--dictionary <files...>',
    'word files, of which the first is the usual one (default: common English words)',
  );
}
