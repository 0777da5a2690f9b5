// What each key means. test/browser/input.test.ts checks that a real page describes its situation rightly.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { meaningOf } from '../../web/input/meaning.ts';
import { SEEDED } from '../engine/arbitraries.ts';

const IN_PLAY = {
  isDialogOpen: false,
  isAsking: false,
  isInPlay: true,
  hasFailed: false,
  msSinceResult: 5000,
  msSinceTyping: 5000,
  followsDeadKey: false,
  keys: { alphabet: 'abnñzåä', language: 'en' },
};
const UNFOCUSED = { on: 'nothing', isPointedAt: false, hasChoice: false, hasTyped: false, search: '' };

/** Takes how the key, the situation and the focus differ from the plainest, all in one object. */
function meaning(key, how) {
  const focus = { ...UNFOCUSED, options: ['Easy', 'Hard'], ...how };
  const press = { key, getModifierState: (name) => name === how.modifier, ...how };
  const { kind, typed, text } = meaningOf(press, { ...IN_PLAY, ...how, focus });
  return [kind, typed ?? text].filter(Boolean).join(' ');
}

const over = { isInPlay: false };
const failed = { ...over, hasFailed: true };
const asking = { isAsking: true, on: 'button or link' };
const field = { on: 'field' };

test.each([
  ['z', {}, 'guess z'],
  ['7', {}, 'guess 7'],
  ['z', { on: 'key' }, 'guess z'],
  ['z', { repeat: true }, 'nothing'],
  ['z', { isComposing: true }, 'browser'],
  ['z', { isDialogOpen: true }, 'browser'],
  [' ', { on: 'key', hasTyped: true }, 'browser'],
  ['Tab', {}, 'browser'],
  ['Escape', {}, 'browser'],

  ['r', { ctrlKey: true }, 'browser'],
  ['c', { metaKey: true }, 'browser'],
  ['g', { altKey: true }, 'browser'],
  ['ж', { altKey: true }, 'browser'],
  ['å', { altKey: true }, 'guess å'],
  ['ґ', { altKey: true, ctrlKey: true }, 'guess ґ'],
  ['z', { altKey: true, ctrlKey: true, modifier: 'AltGraph' }, 'guess z'],

  ['Dead', {}, 'browser'],
  ['N', { followsDeadKey: true }, 'guess ñ'],
  ['b', { followsDeadKey: true }, 'guess b'],
  ['a', { followsDeadKey: true }, 'guess ´'],

  ['h', field, 'search h'],
  ['h', { ...field, isPointedAt: true }, 'guess h'],
  ['h', { ...field, hasChoice: true }, 'guess h'],
  ['2', { ...field, hasChoice: true, search: '1' }, 'search 12'],
  ['A', { ...field, hasChoice: true, search: 'h' }, 'search hA'],
  ['z', { ...field, hasChoice: true, search: 'h' }, 'guess z'],

  ['n', asking, 'nothing'],
  ['Escape', asking, 'say no'],
  ['Tab', asking, 'other answer'],
  [' ', asking, 'browser'],
  [' ', { ...asking, hasTyped: true }, 'nothing'],
  ['Enter', { ...asking, hasTyped: true }, 'browser'],
  ['Enter', { ...over, isAsking: true }, 'browser'],
  ['Escape', { ...asking, isDialogOpen: true }, 'browser'],

  ['Enter', {}, 'nothing'],
  ['Enter', { on: 'key' }, 'browser'],
  ['Enter', { on: 'key', isPointedAt: true }, 'nothing'],
  ['Enter', over, 'next game'],
  ['Enter', { ...over, on: 'key' }, 'next game'],
  ['Enter', { ...over, on: 'button or link' }, 'browser'],
  ['Enter', { ...over, on: 'button or link', isPointedAt: true }, 'next game'],
  ['Enter', { ...over, ...field, hasChoice: true }, 'browser'],
  ['Enter', { ...over, msSinceResult: 999 }, 'nothing'],
  ['Enter', { ...over, msSinceTyping: 999 }, 'nothing'],
  ['Enter', { ...over, msSinceResult: 1000, msSinceTyping: 1000 }, 'next game'],
  ['Enter', { ...over, repeat: true }, 'nothing'],
  ['Enter', { ...over, isDialogOpen: true }, 'browser'],

  ['Enter', failed, 'try again'],
  ['Enter', { ...failed, isInPlay: true }, 'nothing'],
  ['Enter', { ...failed, repeat: true }, 'nothing'],
  ['Enter', { ...failed, on: 'button or link' }, 'browser'],
])('%j with %j means: %s', (key, how, expected) => {
  expect(meaning(key, how)).toBe(expected);
});

const anyKey = fc.constantFrom('a', 'H', '7', 'ñ', ' ', 'Enter', 'Escape', 'Tab');
const FLAGS = [
  'isInPlay',
  'isAsking',
  'hasFailed',
  'isPointedAt',
  'hasChoice',
  'hasTyped',
  'followsDeadKey',
  'repeat',
];
const anyHow = fc
  .tuple(fc.constantFrom('nothing', 'key', 'field', 'button or link'), fc.subarray(FLAGS))
  .map(([on, flags]) => ({ on, isInPlay: false, ...Object.fromEntries(flags.map((name) => [name, true])) }));

test('no key reaches the server from behind a question or the dialog, or as part of a shortcut', () => {
  const obstacles = fc.constantFrom('isAsking', 'isDialogOpen', 'ctrlKey', 'metaKey');
  const property = fc.property(anyKey, anyHow, obstacles, (key, how, obstacle) => {
    expect(meaning(key, { ...how, [obstacle]: true })).not.toMatch(/^(guess|next game|try again)/);
  });
  fc.assert(property, SEEDED);
});

test('after a failure, what would have started the next game tries again, and nothing else changes', () => {
  const property = fc.property(anyKey, anyHow, (key, how) => {
    const usual = meaning(key, { ...how, hasFailed: false });
    expect(meaning(key, { ...how, hasFailed: true })).toBe(usual.replace('next game', 'try again'));
  });
  fc.assert(property, { ...SEEDED, numRuns: 1000 });
});
