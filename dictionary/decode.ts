import { isUtf8 } from 'node:buffer';
import { areEnglish } from './english.ts';

/** Control characters, other than white space and the Ctrl+Z that ends an old DOS file. */
const CONTROL = /[^\P{Cc}\s\x80-\x9f\cZ]/u;
const DOCUMENT = /^\s*(?:\{\\rtf|%PDF|<\?xml|<!doctype|<html)/i;

/** What Windows-1252 means by the bytes that a word processor puts around plain words. */
const PUNCTUATION: Record<string, string> = {
  '\x85': '…',
  '\x91': '‘',
  '\x92': '’',
  '\x93': '“',
  '\x94': '”',
  '\x95': '•',
  '\x96': '–',
  '\x97': '—',
  '\xa0': ' ',
};
const HIGH_BYTE = /[\x80-\xff]/g;
const IN_QUOTES = /(?<![a-z])[\x91\x93]([^\x80-\xff\r\n]*)[\x92\x94](?![a-z])/gi;
const BESIDE_A_LETTER = /[a-z][\x80-\xff]|[\x80-\xff][a-z]/i;
/** A word that would be played without the hard space, bullet or dash that it touches. */
const CUT_SHORT = /(?<=[\x95-\xa0])[a-z]+|(?<![a-z])[a-z]+(?=\xa0)/gi;

/** Turns a text file's bytes into text, if it can be sure of their encoding. */
export function decode(bytes: Buffer): string {
  const encoding = unicodeEncodingOf(bytes);
  const text = encoding ? new TextDecoder(encoding).decode(bytes) : bytes.toString('latin1');
  if (CONTROL.test(text) || DOCUMENT.test(text)) {
    throw new Error('it is not a text file. Please save it as plain text, in UTF-8');
  }
  return (encoding ? text : fromWindows1252(text)).replace(/\cZ$/, '');
}

function unicodeEncodingOf(bytes: Buffer): string | undefined {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';

  // With no byte-order mark, UTF-16 shows in the high halves of Latin, Greek and Cyrillic letters: 0 to 4.
  const start = bytes.subarray(0, 4096);
  const highHalves = (side: number): number =>
    start.filter((byte, at) => at % 2 === side && byte <= 4).length;
  const [even, odd] = [highHalves(0), highHalves(1)];
  if (even + odd > start.length / 8) return odd > even ? 'utf-16le' : 'utf-16be';
  if ((first === 0xef && second === 0xbb) || isUtf8(bytes)) return 'utf-8';
}

/**
 * An 8-bit file does not say which encoding it is in, so only a to z and punctuation are trusted. Even that
 * can mislead: the hard space of Windows is the á of DOS, and only the words tell `belt ` from `está`.
 */
function fromWindows1252(latin1: string): string {
  const unquoted = latin1.replace(IN_QUOTES, '"$1"');
  const isPunctuation = (unquoted.match(HIGH_BYTE) ?? []).every((byte) => byte in PUNCTUATION);
  if (!isPunctuation || (BESIDE_A_LETTER.test(unquoted) && !isEnglish(unquoted))) {
    throw new Error(
      'it is in an old encoding whose letters cannot be told for sure. Please save it as UTF-8 ("CSV UTF-8" in a spreadsheet)',
    );
  }
  return latin1.replace(HIGH_BYTE, (byte) => PUNCTUATION[byte] ?? byte);
}

function isEnglish(latin1: string): boolean {
  const cutShort = latin1.match(CUT_SHORT);
  return areEnglish(latin1.match(/[a-z]{2,}/gi) ?? []) && (!cutShort || areEnglish(cutShort));
}
