// From a file's bytes to plain text.
import { isAscii } from 'node:buffer';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import usage from '../languages/usage.json' with { type: 'json' };

const UNICODE = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be'];
const ENOUGH_BYTES = 65_536;

/** Control characters, other than white space and the Ctrl+Z that ends an old DOS file. */
const CONTROL = /[^\P{Cc}\s\x80-\x9f\cZ]/u;
const MARKUP = /^\s*(?:\{\\rtf|%PDF|<\?xml|<!doctype|<[a-z][^<>]{0,200}>\s*<)/i;
/** Zero-width spaces, soft hyphens and the like. A byte-order mark stays, as white space between joined files. */
const INVISIBLE = /[^\P{Cf}\ufeff]|\p{Variation_Selector}|\cZ/gu;
const LIGATURE_OR_WIDE = /[ĳĲ\ufb00-\ufb06\uff01-\uff5e]/g;

/** The code page is named only if the text depends on it. */
export function decode(bytes: Buffer, language: string): { text: string; codePage?: string } {
  // It names none for what starts like a binary file, which a list that starts with BMW does too.
  const encoding = chardet.detect(bytes, optionsFor(bytes, language)).encoding ?? 'utf-8';
  const text = iconv.decode(bytes, encoding.replace(/-sig/i, ''));

  const advice = 'Please save the words as plain text, one on each line, or as CSV or a JSON array';
  if (MARKUP.test(text)) throw new Error(`it is XML, HTML or another kind of document. ${advice}`);
  if (CONTROL.test(text)) throw new Error(`it is not a text file. ${advice}`);
  const isGuess = !/^utf/i.test(encoding) && /\P{ASCII}/u.test(text);
  return { text: tidy(text), codePage: isGuess ? encoding : undefined };
}

function optionsFor(bytes: Buffer, language: string): Parameters<typeof chardet.detect>[1] {
  const noMatchEncoding = 'utf-8';
  // A file with no high bytes needs no code page, and its start shows whether it is UTF-16.
  if (isAscii(bytes)) return { includeEncodings: UNICODE, noMatchEncoding, maxBytes: ENOUGH_BYTES };
  // An 8-bit file does not say which code page it is in, and a short list would fit several. So only those
  // that Windows uses for the list's language are allowed. The only accent may be far down.
  const includeEncodings = [...UNICODE, ...codePagesOf(language)];
  return { includeEncodings, noMatchEncoding, maxBytes: bytes.length + 1 };
}

function codePagesOf(language: string): string[] {
  const pages = Object.entries(usage.codePages).filter(([, languages]) => languages.includes(language));
  return pages.length > 0 ? pages.map(([page]) => page) : ['windows-1252'];
}

/** Undoes what a word processor or a PDF does to plain text. */
export function tidy(text: string): string {
  return text.replace(INVISIBLE, '').replace(LIGATURE_OR_WIDE, (one) => one.normalize('NFKC'));
}
