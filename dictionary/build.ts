// `npm run build`, which wrangler runs before `dev` and `deploy`. It writes dist/words and dist/page.
// `wrangler dev` runs it twice at the start and again at every change, so it must stay quick.
import { join } from 'node:path';
import { writeFolder } from '../scripts/folder.ts';
import { buildPage } from '../web/build.ts';
import { printable } from '../worker/contract/text.ts';
import { entriesFor } from './entries.ts';
import { loadLists } from './lists.ts';
import { DEFAULT_DICTIONARY } from './read/index.ts';
import { ROOT } from './root.ts';
import { writeWords } from './write/words.ts';

try {
  // Read engDictionary.txt, and report on it. A bad file stops the build here, with dist/ untouched.
  const lists = await loadLists([DEFAULT_DICTIONARY], { isBuilt: true });
  console.error('These are the built words. Lists that "npm run deploy" has loaded play in place of them.');

  // Sort the words into buckets, one for each length.
  const entries = await entriesFor(lists);

  await writeWords(join(ROOT, 'dist/words'), entries);
  await writeFolder(join(ROOT, 'dist/page'), await buildPage());
} catch (error) {
  console.error(printable((error as Error).message));
  process.exitCode = 1;
}
