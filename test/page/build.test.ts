import { cpSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../scripts/root.ts';
import { scratchFolder } from '../support/scratch.ts';

// A copy, so that the servers of other tests never see these files.
const copy = scratchFolder();
cpSync(join(ROOT, 'web'), join(copy, 'web'), { recursive: true });
for (const name of ['worker', 'node_modules']) symlinkSync(join(ROOT, name), join(copy, name), 'junction');
const { buildPage } = await import(join(copy, 'web/build.ts'));
const inPublic = (path) => join(copy, 'web/public', path);

test('a file in web/public is in the page as it is, until it is removed', async () => {
  const path = join('.well-known', 'our school.js');
  const bytes = Buffer.from([0x2f, 0x2f, 0x20, 0xff, 0x00, 0x0d, 0x0a]);
  mkdirSync(inPublic('.well-known'));
  writeFileSync(inPublic(path), bytes);
  expect((await buildPage()).get(path)).toEqual(bytes);
  rmSync(inPublic(path));
  expect((await buildPage()).has(path)).toBe(false);
});

test("a file that would take the place of one of the page's own stops the build", async () => {
  writeFileSync(inPublic('_headers'), '');
  await expect(buildPage()).rejects.toThrow('web/public/_headers');
  rmSync(inPublic('_headers'));
});

test('what macOS and Windows leave in web/public is not in the page', async () => {
  const before = [...(await buildPage()).keys()];
  mkdirSync(inPublic('pictures'));
  for (const name of ['.DS_Store', 'Thumbs.db', 'pictures/Desktop.ini']) writeFileSync(inPublic(name), '');
  expect([...(await buildPage()).keys()]).toEqual(before);
});
