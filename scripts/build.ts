// `npm run build`, which wrangler runs before `dev` and `deploy`. It writes dist/words and dist/page.
// `wrangler dev` runs it twice at the start and again at every change, so it must stay quick.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { projectFiles, stampOfProjectFiles } from '../dictionary/files.ts';
import { loadLists } from '../dictionary/lists.ts';
import { printable } from '../worker/contract/text.ts';
import { buildDist, type Dist, pathsIn, writeDist } from './dist.ts';
import { ROOT } from './root.ts';

const DIST = join(ROOT, 'dist');

async function build(): Promise<Dist> {
  return buildDist(await loadLists(projectFiles(), { isBuilt: true }));
}

/** Builds can overlap, and a slow one may end last. So its result counts only if the word files are unchanged. */
async function currentBuild(): Promise<Dist> {
  for (;;) {
    const stamp = stampOfProjectFiles();
    const result = build();
    await Promise.allSettled([result]);
    if (stampOfProjectFiles() === stamp) return result;
    console.error('The word files have changed, so the build begins again.');
  }
}

try {
  await writeDist(DIST, await currentBuild());
} catch (error) {
  console.error(printable((error as Error).message));
  // After a failure, `wrangler dev` would answer no request. Any other command must stop, or it would use old words.
  const canGoOn = process.env.WRANGLER_COMMAND === 'dev' && existsSync(pathsIn(DIST).wordsModule);
  if (canGoOn) console.error('Until that is fixed, the last good build is served.');
  else process.exitCode = 1;
}
