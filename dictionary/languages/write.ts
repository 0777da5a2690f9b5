// `npm run letters`: rewrites letters.json from Unicode's CLDR. The package is 29 MB, so it is no dependency:
// first run `npm install --no-save cldr-misc-full@48.2.0`.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';

const main = new URL('../../node_modules/cldr-misc-full/main/', import.meta.url);
const letters: Record<string, string> = {};

// A language, or one in its second script, such as `sr-Latn`.
for (const locale of readdirSync(main).filter((name) => /^[a-z]{2}(-Latn|-Cyrl)?$/.test(name))) {
  const data = JSON.parse(readFileSync(new URL(`${locale}/characters.json`, main), 'utf8'));
  const exemplars: string = data.main[locale].characters.exemplarCharacters;
  // What stands in braces, such as {ch}, is more than one letter.
  const small = exemplars.replace(/\{.*?\}/g, '').match(/\p{Ll}/gu) ?? [];
  const tag = `${locale.slice(0, 2)}-${new Intl.Locale(locale).maximize().script}`;
  if (small.length > 0 && /Latn|Grek|Cyrl/.test(tag)) letters[tag] = small.join('');
}
writeFileSync(new URL('letters.json', import.meta.url), `${JSON.stringify(letters, null, 2)}\n`);
