// `npm run dictionary`: rewrites engDictionary.txt, and prints the unfit words so that they can be checked.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { chooseWords } from './generate.ts';

const target = new URL('../engDictionary.txt', import.meta.url);
/** The hash of what this last wrote, which tells its own file from one that somebody put in its place. */
const stamp = new URL('written.sha256', import.meta.url);
const hashOf = (content: string | Buffer): string =>
  `${createHash('sha256').update(content).digest('hex')}\n`;

const isOwn = !existsSync(target) || hashOf(readFileSync(target)) === readFileSync(stamp, 'utf8');
if (!isOwn && !process.argv.includes('--overwrite')) {
  console.error('dictionary/engDictionary.txt is not the generated list, so it is left as it is.');
  console.error('To replace it, run "npm run dictionary -- --overwrite".');
  process.exit(1);
}

const { words, unfit } = chooseWords();
const text = `${words.join('\n')}\n`;
writeFileSync(target, text);
writeFileSync(stamp, hashOf(text));
console.log(`Left out ${unfit.length} base words as unfit for children: ${unfit.join(' ')}`);
console.log(`Wrote ${words.length} words.`);
