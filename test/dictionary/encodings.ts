const utf16le = (text) => Buffer.from(text, 'utf16le');

export const ENCODINGS = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a mark': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16LE': utf16le,
  'UTF-16BE': (text) => utf16le(text).swap16(),
  'UTF-16LE with a mark': (text) => utf16le(`\ufeff${text}`),
  'UTF-16BE with a mark': (text) => utf16le(`\ufeff${text}`).swap16(),
};
