// `npm run dictionary`: rewrites engDictionary.txt, and prints the unfit words so that they can be checked.
import { writeFileSync } from 'node:fs';
import { chooseWords, readLabels } from './generate.ts';

const { words, unfit } = chooseWords(readLabels());
writeFileSync(new URL('../engDictionary.txt', import.meta.url), `${words.join('\n')}\n`);
console.log(`Left out ${unfit.length} base words as unfit for children: ${unfit.join(' ')}`);
console.log(`Wrote ${words.length} words.`);
