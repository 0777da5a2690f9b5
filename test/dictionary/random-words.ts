import fc from 'fast-check';

/** Give two columns no letter in common, and a word from the wrong one always shows. */
export const wordOf = (letters) =>
  fc.string({ unit: fc.constantFrom(...letters), minLength: 3, maxLength: 9 });
