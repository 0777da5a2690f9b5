// The file that --html names.
import { createReadStream } from 'node:fs';
import { stat, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { printable } from '../../worker/contract/text.ts';

/** Every release has begun its slides in this way. */
const START_OF_SLIDES = /^<!doctype html>\s*<html lang="en">.*<title>Hangman, explained:/s;
const START_BYTES = 1000;

/** Only an empty file or earlier slides may be replaced. Anything else is somebody's work, such as a word list. */
export async function checkReplaceable(path: string): Promise<void> {
  const file = await stat(path).catch(() => undefined);
  if (!file?.isFile() || file.size === 0) return;
  const start = await text(createReadStream(path, { end: START_BYTES })).catch(() => '');
  if (START_OF_SLIDES.test(start)) return;
  throw new Error(
    `${resolve(path)} is not a page that this command wrote, so it was left as it is. Please give --html another name.`,
  );
}

export async function writePage(path: string, page: string): Promise<void> {
  await writeFile(path, page).catch(({ code }: NodeJS.ErrnoException) => {
    throw new Error(
      `Cannot write ${path} (${code}). Please give --html a file in a folder that you can write to.`,
    );
  });
  console.error(printable(`Wrote ${resolve(path)}. Open it in a browser, and step with the arrow keys.`));
}
