import { cpSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './root.ts';
import { scratchFolder } from './scratch.ts';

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

/** A fresh checkout, for a bare wrangler to write in. */
export function checkoutCopy() {
  const folder = scratchFolder();
  for (const name of SOURCES) cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
  return folder;
}

export function writeDictionary(checkout, words) {
  writeFileSync(join(checkout, 'dictionary/engDictionary.txt'), words.join('\n'));
}
