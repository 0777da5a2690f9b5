// `npm run build`, which wrangler runs before `dev` and `deploy`. It writes dist/words and dist/page.
// `wrangler dev` runs it twice at the start and again at every change, so it must stay quick.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { projectFiles } from '../dictionary/files.ts';
import { loadLists } from '../dictionary/lists.ts';
import { printable } from '../worker/contract/text.ts';
import { pathsIn, writeDist } from './dist.ts';
import { ROOT } from './root.ts';

const DIST = join(ROOT, 'dist');

try {
  await writeDist(DIST, await loadLists(projectFiles(), { isBuilt: true }));
} catch (error) {
  console.error(printable((error as Error).message));
  // After a failure, `wrangler dev` would answer no request. Any other command must stop, or it would use old words.
  const canGoOn = process.env.WRANGLER_COMMAND === 'dev' && existsSync(pathsIn(DIST).wordsModule);
  if (canGoOn) console.error('Until that is mended, the last good build is served.');
  else process.exitCode = 1;
}
