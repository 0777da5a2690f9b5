import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../../scripts/root.ts';

const MANUAL = readdirSync(join(ROOT, 'docs')).filter((name) => name.endsWith('.md'));
const PAGES = ['README.md', 'CHANGELOG.md', ...MANUAL.map((name) => `docs/${name}`)];

const captures = (text, pattern) => [...text.matchAll(pattern)].map(([, captured]) => captured);

/** As GitHub makes them from the headings. */
const anchorsIn = (path) =>
  captures(readFileSync(path, 'utf8'), /^#+ (.*)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

describe.each(PAGES)('%s', (page) => {
  const path = join(ROOT, page);
  const text = readFileSync(path, 'utf8');

  test("has no comment or output among its commands, which cmd and a Mac's zsh would try to run", () => {
    const lines = captures(text, /```sh\n(.*?)\n *```/gs).flatMap((block) => block.split('\n'));
    expect(lines.filter((line) => !/^ *(npm|npx|node|curl) [^#…]*$/.test(line))).toEqual([]);
  });

  test('links only to files and headings that exist', () => {
    const isBroken = (link) => {
      const [file, anchor] = link.split('#');
      const target = file ? join(dirname(path), file) : path;
      return !existsSync(target) || (anchor !== undefined && !anchorsIn(target).includes(anchor));
    };
    expect(captures(text, /\]\((?!https:)([^)]+)\)/g).filter(isBroken)).toEqual([]);
  });
});
