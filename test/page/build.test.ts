import { cpSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../scripts/root.ts';
import { scratchFolder } from '../support/scratch.ts';

// A copy, so that the servers of other tests never see these files.
const copy = scratchFolder();
cpSync(join(ROOT, 'web'), join(copy, 'web'), { recursive: true });
for (const name of ['worker', 'node_modules']) symlinkSync(join(ROOT, name), join(copy, name), 'junction');
const { buildPage } = await import(join(copy, 'web/build.ts'));
const inPublic = (path) => join(copy, 'web/public', path);

function putInPublic(path, bytes = '') {
  mkdirSync(dirname(inPublic(path)), { recursive: true });
  writeFileSync(inPublic(path), bytes);
}

test('a file in web/public is in the page as it is, until it is removed', async () => {
  const path = join('.well-known', 'our school.js');
  const bytes = Buffer.from([0x2f, 0x2f, 0x20, 0xff, 0x00, 0x0d, 0x0a]);
  putInPublic(path, bytes);
  expect((await buildPage()).get(path)).toEqual(bytes);
  rmSync(inPublic(path));
  expect((await buildPage()).has(path)).toBe(false);
});

test.each(['_headers', 'index.html', 'Index.html', 'MAIN.JS/a.txt'])(
  "%s would take the place of one of the page's own files, and stops the build",
  async (path) => {
    const [name] = path.split('/');
    putInPublic(path);
    await expect(buildPage()).rejects.toThrow(
      `named ${name.toLowerCase()}. Please rename web/public/${name}.`,
    );
    rmSync(inPublic(name), { recursive: true });
  },
);

test('hidden files, and what macOS and Windows leave in web/public, are not in the page', async () => {
  const before = [...(await buildPage()).keys()];
  const hidden = ['.env', '.git/config', 'pictures/.old/a.png', '.well-known/.env', '.well-known.bak/a'];
  for (const path of [...hidden, '.DS_Store', 'Thumbs.db', 'pictures/Desktop.ini']) putInPublic(path);
  expect([...(await buildPage()).keys()]).toEqual(before);
});

test('a page that is saved beside index.html is not published', async () => {
  writeFileSync(join(copy, 'web/draft.html'), '<h1>Draft</h1>');
  const pages = [...(await buildPage()).keys()].filter((path) => path.endsWith('.html'));
  expect(pages.sort()).toEqual(['404.html', 'index.html']);
});
