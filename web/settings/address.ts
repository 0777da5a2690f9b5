// The address holds the settings of the next game and nothing else, so it is always safe to send.
import { type LinkSettings, queryFor, settingsIn } from '../client/links.ts';
import { DEFAULTS } from '../client/settings.ts';
import { setQuery } from '../tab.ts';

export function readAddress(): LinkSettings {
  return settingsIn(location.search);
}

/** An address that already says just this is left as it was written. */
export function writeAddress(settings: LinkSettings): void {
  const query = queryOf(settings);
  if (query !== queryOf(readAddress())) setQuery(query);
}

function queryOf({ named, unknownNames }: LinkSettings): string {
  return [queryFor({ ...DEFAULTS, ...named }), ...unknownNames.map(encodeURIComponent)].join('&');
}
