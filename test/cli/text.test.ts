import { expect, test } from 'vitest';
import { counted, printable, spaced } from '../../worker/contract/text.ts';

test('printable makes one short, inert line', () => {
  expect(printable(' a\r\nb\x1b[31m\u202e ')).toBe('a b?[31m?');
  expect(printable('x'.repeat(5000))).toBe(`${'x'.repeat(600)}...`);
});

test('counted and spaced', () => {
  expect([counted(1, 'word'), counted(2000, 'word'), counted(0, 'family', 'families')]).toEqual([
    '1 word',
    '2,000 words',
    '0 families',
  ]);
  expect(spaced('_e__')).toBe('_ e _ _');
});

test.each([
  ['δρομοσ', 'δ ρ ο μ ο ς'],
  ['σ_σ__σ', 'σ _ σ _ _ ς'],
  ['__σ_', '_ _ σ _'],
  ['σ', 'σ'],
])('the Greek pattern %s is shown as %s', (pattern, shown) => {
  expect(spaced(pattern)).toBe(shown);
});
