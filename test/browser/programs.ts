import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The path in this environment variable, or else the first of these programs that is on the PATH. */
export function findProgram(variable, ...names) {
  const folders = process.env.PATH.split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[variable] ?? onPath.find(existsSync);
  if (!found) throw new Error(`Please install ${names[0]}, or set ${variable} to its path.`);
  return found;
}
