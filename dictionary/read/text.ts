// From a file's bytes to its text: UTF-8, UTF-16, or the code page that Windows uses for the list's language.
import { isAscii } from 'node:buffer';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { codePagesOf } from './language.ts';

const UNICODE = ['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be'];

export function decode(bytes: Buffer, language: string): { text: string; codePage?: string } {
  // A short list would fit several code pages, so only the language's are allowed. Its one accent may be far down.
  const includeEncodings = [...UNICODE, ...codePagesOf(language)];
  const options = { includeEncodings, noMatchEncoding: 'utf-8', maxBytes: bytes.length + 1 };
  // It names none for what starts like a binary file, as a list that starts with BMW does.
  const encoding = chardet.detect(bytes, options).encoding ?? 'utf-8';
  return {
    text: iconv.decode(bytes, encoding.replace(/-sig/i, '')),
    // ASCII is the same in every code page, though the detector names one if it meets a page break.
    codePage: /^windows/i.test(encoding) && !isAscii(bytes) ? encoding : undefined,
  };
}
