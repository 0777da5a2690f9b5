import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

const root = mkdtempSync(join(tmpdir(), 'hangman-test-'));
afterAll(() => rmSync(root, { recursive: true, force: true, maxRetries: 5 }));

/** An empty folder, removed when the test file ends. */
export const scratchFolder = () => mkdtempSync(join(root, 'scratch '));

/** Takes a file's content, or a list of words. */
export function wordFile(content, name = 'words.txt') {
  const path = join(scratchFolder(), name);
  writeFileSync(path, Array.isArray(content) ? content.join('\n') : content);
  return path;
}
