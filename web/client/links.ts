// What a link holds: settings, as in `/?length=5&maxMisses=10`, and after the # a game.
import { settingNamed } from '../../worker/contract/names.ts';

/** The settings as text, which is how fields, links and storage all hold them. */
export type Choices = Readonly<Record<SettingName, string>>;
export type SettingName = (typeof SETTING_NAMES)[number];
export const SETTING_NAMES = ['list', 'length', 'difficulty', 'maxMisses'] as const;

/** What mail, classroom, social and search sites add to a link. It is nobody's mistake. */
const ADDED_ON_THE_WAY = /^(utm_|mc_|_)|clid$|^(authuser|usp|ref|igsh|igshid|si|mibextid|srsltid|trk|xmt)$/i;

/** A link that is copied from a sentence often takes its full stop along. */
export function withoutStop(text: string): string {
  return text.trim().replace(/[.,;!)]+$/, '');
}

/** Enough of an id to tell it from `#top`, or from the `#_=_` that a site may add. The rest may have been cut off. */
const STARTS_LIKE_ID = /^#[0-9a-f]{8}/i;

/** The game that a link names, or '': the page's `/#<id>`, or the API's `/api/games/<id>`. */
export function gameIdIn({ hash, pathname }: Pick<URL, 'hash' | 'pathname'>): string {
  const id = STARTS_LIKE_ID.test(hash) ? hash.slice(1) : pathname.match(/^\/api\/games\/([^/]+)/)?.[1];
  return withoutStop(id ?? '');
}

export interface LinkSettings {
  /** Nothing if the link names no setting. Otherwise those that it leaves out have their defaults. */
  readonly named?: Partial<Choices>;
  readonly unknownNames: string[];
}

export function settingsIn(query: string): LinkSettings {
  let named: LinkSettings['named'];
  const unknownNames: string[] = [];
  for (const [written, value] of new URLSearchParams(withoutStop(query))) {
    const name = settingNamed(written, SETTING_NAMES);
    if (name) named = { ...named, [name]: withoutStop(value) };
    else if (!ADDED_ON_THE_WAY.test(written)) unknownNames.push(written);
  }
  return { named, unknownNames };
}

export function queryFor(choices: Choices): string {
  return String(new URLSearchParams(Object.entries(choices).filter(([, value]) => value !== '')));
}
