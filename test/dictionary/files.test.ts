import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { projectFiles } from '../../dictionary/files.ts';
import { scratchFolder } from '../support/scratch.ts';

/** The lists of a dictionary/ that holds these files. */
function listsAmong(...paths) {
  const folder = scratchFolder();
  for (const path of paths) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), 'cat');
  }
  return projectFiles(folder).map((path) => relative(folder, path));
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

test('a README, hidden files, locks and folders are no lists, and with no list it says so', () => {
  const others = ['README.md', '.DS_Store', '~$week.csv', 'old/week-1.txt'].map((name) => `lists/${name}`);
  expect(() => listsAmong('notes.txt', ...others)).toThrow(/^There is no word list\. .*dictionary\/lists/);
});
