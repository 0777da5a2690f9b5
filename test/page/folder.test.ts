import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { writeFolder } from '../../scripts/folder.ts';
import { SEEDED } from '../engine/arbitraries.ts';
import { scratchFolder } from '../support/scratch.ts';

let ignoresCase;

/** The path that a disk of macOS or Windows would reach. */
function onDisk(path) {
  if (!ignoresCase || existsSync(path)) return path;
  const [folder, name] = [onDisk(dirname(path)), basename(path)];
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return join(folder, names.find((one) => one.toLowerCase() === name.toLowerCase()) ?? name);
}

vi.mock('node:fs/promises', async (importOriginal) => {
  const real = await importOriginal();
  const onThatDisk = (name) => [name, async (path, ...rest) => real[name](onDisk(path), ...rest)];
  return { ...real, ...Object.fromEntries(['mkdir', 'readFile', 'rm', 'writeFile'].map(onThatDisk)) };
});

test('each build takes the place of the last, though names change their case, or a file becomes a folder', async () => {
  const path = fc.array(fc.constantFrom('a', 'A', 'b', 'B'), { minLength: 1, maxLength: 3 });
  const build = fc.uniqueArray(path, { selector: ([top]) => top.toLowerCase() });
  const property = fc.asyncProperty(
    fc.boolean(),
    fc.array(build, { maxLength: 4 }),
    async (isCaseless, builds) => {
      ignoresCase = isCaseless;
      const folder = scratchFolder();
      for (const paths of builds) {
        const names = paths.map((parts) => join(...parts));
        await writeFolder(folder, new Map(names.map((name) => [name, Buffer.from(name.toLowerCase())])));
        const written = readdirSync(folder, { recursive: true, withFileTypes: true })
          .filter((entry) => entry.isFile())
          .map(({ parentPath, name }) => join(parentPath, name))
          .map((file) => [relative(folder, file), readFileSync(file, 'utf8')]);
        expect(written.sort()).toEqual(names.map((name) => [name, name.toLowerCase()]).sort());
      }
    },
  );
  await fc.assert(property, { ...SEEDED, numRuns: 40 });
});
