// Settings in a link, as in `/?length=5&maxMisses=10`. The page and the console both read them.

export const SETTING_NAMES = ['list', 'length', 'difficulty', 'maxMisses'] as const;
export type SettingName = (typeof SETTING_NAMES)[number];

/** What mail, classroom and social sites add to a link. It is nobody's mistake. */
const ADDED_ON_THE_WAY = /^(utm_|mc_|_)|clid$|^(authuser|usp|ref)$/i;

interface LinkPart {
  written: string;
  /** The setting that is meant, if there is one. */
  name: SettingName | undefined;
  value: string;
}

export function partsOfLink(query: string): LinkPart[] {
  return [...new URLSearchParams(query)]
    .map(([written, value]) => ({ written, name: settingNamed(written), value: value.trim() }))
    .filter(({ name, written }) => name || !ADDED_ON_THE_WAY.test(written));
}

/** Text as a person might vary it, without case, spaces or dashes. */
export function loosely(text: string): string {
  return text
    .toLowerCase()
    .normalize('NFC')
    .replace(/[^\p{L}\p{N}]/gu, '');
}

function settingNamed(written: string): SettingName | undefined {
  const loose = loosely(written);
  // The page's label is as good as the name.
  return loose === 'misslimit' ? 'maxMisses' : SETTING_NAMES.find((name) => loosely(name) === loose);
}
