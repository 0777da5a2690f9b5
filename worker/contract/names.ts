// The one rule for a setting's name in a URL. The page takes such a setting, and the API refuses it.

/** The setting that a query's name stands for: `maxMisses` for `max-misses`, and for the page's label, `Miss limit`. */
export function settingNamed<Name extends string>(written: string, names: readonly Name[]): Name | undefined {
  const loose = loosely(written).replace('misslimit', 'maxmisses');
  return names.find((name) => loosely(name) === loose);
}

/** Text as a person might vary it, without case, spaces or dashes. */
export function loosely(text: string): string {
  return text
    .toLowerCase()
    .normalize('NFC')
    .replace(/[^\p{L}\p{N}]/gu, '');
}
