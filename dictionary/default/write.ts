// `npm run dictionary`: rewrites engDictionary.txt, and prints the words left out so that they can be checked.
import { writeFileSync } from 'node:fs';
import { generateDictionary } from './generate.ts';

const { text, removed } = generateDictionary();
writeFileSync(new URL('../engDictionary.txt', import.meta.url), text);
console.log(`Left out ${removed.length} words: ${removed.join(' ')}`);
