import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { projectFiles } from '../../dictionary/files.ts';
import { SEEDED } from '../engine/arbitraries.ts';
import { scratchFolder } from '../support/scratch.ts';

let report;
beforeEach(() => {
  report = [];
});

/** The lists of a dictionary/ that holds these files. */
function listsAmong(...paths) {
  const folder = scratchFolder();
  for (const path of paths) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), 'cat');
  }
  return projectFiles((line) => report.push(line), folder).map((path) => relative(folder, path));
}

test('engDictionary.txt comes first, and the folder follows by name, with numbers in order', () => {
  const inOrder = [
    'engDictionary.txt',
    'lists/animals.csv',
    'lists/week.txt',
    'lists/week-2.txt',
    'lists/Week 9.txt',
    'lists/week_10.txt',
  ];
  expect(listsAmong(...inOrder.toReversed())).toEqual(inOrder);
});

test('either is enough without the other', () => {
  expect([listsAmong('engDictionary.txt'), listsAmong('lists/a.txt')]).toEqual([
    ['engDictionary.txt'],
    ['lists/a.txt'],
  ]);
});

test('a file is a list by its ending, and one line names the rest, but for those that nobody put there', () => {
  const part = (isFit, ...texts) => texts.map((text) => ({ text, isFit }));
  const start = fc.constantFrom(...part(true, '', ''), ...part(false, '.', '~$'));
  const stem = fc.constantFrom(
    ...part(true, 'week-1', 'licensed-trades', 'licences', 'photocopying', 'notes.md'),
    ...part(false, 'ReadMe', 'licence', 'LICENSE-MIT', 'COPYING3', 'README_en_US', 'SCOWL-COPYRIGHT'),
  );
  const ending = fc.constantFrom(
    ...part(true, '.txt', '.CSV', '.tsv', '.Json', '.dic'),
    ...part(false, '', '.ini', '.xlsx', '.txt.bak', '.txt~', 'txt'),
  );
  const property = fc.property(start, stem, ending, fc.boolean(), (start, stem, ending, isFolder) => {
    report = [];
    const name = start.text + stem.text + ending.text;
    const isList = start.isFit && stem.isFit && ending.isFit && !isFolder;
    const path = `lists/${name}${isFolder ? '/week-2.txt' : ''}`;
    expect(listsAmong('engDictionary.txt', 'lists/README.md', path).slice(1)).toEqual(isList ? [path] : []);
    const line = `Passed over "${name}${isFolder ? '/' : ''}" in`;
    expect(report).toEqual(isList || !start.isFit ? [] : [expect.stringContaining(line)]);
  });
  fc.assert(property, SEEDED);
});

test('with no list it says so, after naming what it passed over', () => {
  const others = ['desktop.ini', 'old/week-1.txt', 'week-\x1b3'].map((name) => `lists/${name}`);
  expect(() => listsAmong('notes.txt', ...others)).toThrow(/^There is no word list\. .*dictionary\/lists/);
  expect(report).toEqual([
    expect.stringMatching(
      /^Passed over "desktop.ini", "old\/" and "week-\?3" .* .txt, .csv, .tsv, .json or .dic/,
    ),
  ]);
});
