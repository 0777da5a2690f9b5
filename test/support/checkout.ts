import { cpSync, mkdirSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/root.ts';
import { scratchFolder } from './scratch.ts';
import { FIVE } from './words.ts';

const SOURCES = [
  'cli',
  'dictionary',
  'scripts',
  'web',
  'worker',
  'package.json',
  'tsconfig.json',
  'wrangler.toml',
];
const LISTS = 'dictionary/lists';

/** A fresh checkout, for a bare wrangler to write in. Its only list is the five words, whatever the owner's are. */
export function checkoutCopy() {
  const folder = scratchFolder();
  const filter = (path) => path !== join(ROOT, LISTS);
  for (const name of SOURCES) cpSync(join(ROOT, name), join(folder, name), { recursive: true, filter });
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
  mkdirSync(join(folder, LISTS));
  writeDictionary(folder, FIVE);
  return folder;
}

export function writeDictionary(checkout, words) {
  writeFileSync(join(checkout, 'dictionary/engDictionary.txt'), words.join('\n'));
}

/** Gives the file's path. */
export function writeList(checkout, name, content) {
  const path = join(checkout, LISTS, name);
  writeFileSync(path, content);
  return path;
}

/** Makes a Worker of test/processes/workers/ the checkout's own. It can import the real one as `./real.ts`. */
export function wrapWorker(checkout, name) {
  renameSync(join(checkout, 'worker/index.ts'), join(checkout, 'worker/real.ts'));
  cpSync(join(ROOT, 'test/processes/workers', name), join(checkout, 'worker/index.ts'));
}
