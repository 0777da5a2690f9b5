import { isUtf8 } from 'node:buffer';

/** Control characters, other than white space and the Ctrl+Z that ends an old DOS file. */
const CONTROL = /[^\P{Cc}\s\x85\cZ]/u;

/** Turns a text file's bytes into text, in whichever encoding an editor or a spreadsheet chose. */
export function decode(bytes: Buffer): string {
  const encoding = unicodeEncodingOf(bytes);
  // The older Windows encodings agree with Latin-1 on all that matters: a to z, and the hard space.
  const text = encoding
    ? new TextDecoder(encoding).decode(bytes)
    : bytes.toString('latin1').replace(/[\x80-\x9f]/g, '\ufffd');
  if (CONTROL.test(text)) throw new Error('it is not a text file. Please save it as plain text');
  return text.replace(/\cZ$/, '');
}

function unicodeEncodingOf(bytes: Buffer): string | undefined {
  const [first, second] = bytes;
  // With no byte-order mark, the zero half of an ASCII character gives UTF-16 away.
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  if ((first === 0xef && second === 0xbb) || isUtf8(bytes)) return 'utf-8';
}
