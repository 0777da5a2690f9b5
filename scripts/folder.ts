import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join, sep } from 'node:path';

/** Makes the folder hold exactly these files. It writes them in order, and then removes any others. */
export async function writeFolder(folder: string, files: ReadonlyMap<string, Uint8Array>): Promise<void> {
  const wanted = new Map([...files].map(([name, contents]) => [join(folder, name), contents]));
  const needsFolder = (path: string): boolean => [...wanted.keys()].some((one) => one.startsWith(path + sep));

  // A file may have taken a folder's name, or the other way round.
  await removeFrom(folder, (path, isFolder) => (isFolder ? wanted.has(path) : needsFolder(path)));
  for (const [path, contents] of wanted) await writeIfChanged(path, contents);
  await removeFrom(folder, (path, isFolder) => !isFolder && !wanted.has(path));
}

async function removeFrom(
  folder: string,
  isUnwanted: (path: string, isFolder: boolean) => boolean,
): Promise<void> {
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
