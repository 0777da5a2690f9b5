import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

/** Makes the folder hold exactly these files. It writes them in order, and then removes any others. */
export async function writeFolder(folder: string, files: ReadonlyMap<string, Uint8Array>): Promise<void> {
  const wanted = new Map([...files].map(([name, contents]) => [join(folder, name), contents]));
  await removeFrom(folder, inTheWayOf([...wanted.keys()]));
  for (const [path, contents] of wanted) await writeIfChanged(path, contents);
  await removeFrom(folder, (path, isFolder) => !isFolder && !wanted.has(path));
}

type EntryTest = (path: string, isFolder: boolean) => boolean;

/**
 * An entry is in the way if it holds a wanted name, but is of the other kind, or is spelled in another case.
 * On macOS and Windows, `Logo.PNG` holds the name `logo.png`.
 */
function inTheWayOf(files: string[]): EntryTest {
  const folders = files.flatMap(foldersAbove);
  const caseless = (path: string): string => path.toLowerCase().normalize();
  const names = new Set([...files, ...folders].map(caseless));
  return (path, isFolder) => names.has(caseless(path)) && !(isFolder ? folders : files).includes(path);
}

function foldersAbove(path: string): string[] {
  const parent = dirname(path);
  return parent === path ? [] : [parent, ...foldersAbove(parent)];
}

async function removeFrom(folder: string, isUnwanted: EntryTest): Promise<void> {
  await mkdir(folder, { recursive: true });
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (isUnwanted(path, entry.isDirectory())) await rm(path, { recursive: true, force: true });
  }
}

/** A running `wrangler dev` restarts whenever a file is touched. */
async function writeIfChanged(path: string, contents: Uint8Array): Promise<void> {
  const existing = await readFile(path).catch(() => undefined);
  if (existing?.equals(contents)) return;
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, contents);
}
