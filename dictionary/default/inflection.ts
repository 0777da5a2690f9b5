import { scowlWords } from './scowl.ts';

/** Rare words count as evidence, because a common form can have a rare stem. */
const known = scowlWords(70);

/** How to take an -s off: cats, boxes, quizzes, ponies, wolves, knives. */
const S_ENDINGS: [ending: RegExp, stemEnding: string][] = [
  [/(?<!s)s$/, ''],
  [/(?<=[osxz]|[cs]h)es$/, ''],
  [/([sz])\1es$/, '$1'],
  [/ies$/, 'y'],
  [/ves$/, 'f'],
  [/ves$/, 'fe'],
];

function isSForm(word: string): boolean {
  return S_ENDINGS.some(
    ([ending, stemEnding]) => ending.test(word) && known.has(word.replace(ending, stemEnding)),
  );
}

/** No stem is looked up, because "unasked" has none. The vowel spares "shed" and "string". */
function isParticiple(word: string): boolean {
  return /[aeiouy].*(ed|ing)$/.test(word);
}

/** Degrees come in pairs: "taller" has "tallest", and "teacher" has no "teachest". */
function isDegree(word: string): boolean {
  const stem = word.match(/^(.{3,})(er|est)$/)?.[1];
  return stem !== undefined && known.has(`${stem}er`) && known.has(`${stem}est`);
}

/** Whether a word is spelled like a regular plural, verb form, comparative or superlative. */
export function looksInflected(word: string): boolean {
  return isSForm(word) || isParticiple(word) || isDegree(word);
}
