/** Control characters, other than white space and the Ctrl+Z that ends an old DOS file. */
const CONTROL = /[^\P{Cc}\s\x85\cZ]/u;

/** Turns a text file's bytes into text, in whichever encoding an editor or a spreadsheet chose. */
export function decode(bytes: Uint8Array): string {
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  if (CONTROL.test(text)) throw new Error('it is not a text file. Please save it as plain text');
  return text.replace(/\cZ$/, '');
}

function encodingOf([first, second]: Uint8Array): string {
  // With no byte-order mark, the zero half of an ASCII character gives UTF-16 away.
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  // The older Windows and Mac encodings agree with UTF-8 on a to z, and no other letter is playable.
  return 'utf-8';
}
