// The address holds the settings of the next game and nothing else, so it is always safe to send.
import { type Choices, queryFor, settingsIn } from './client/links.ts';
import { DEFAULTS } from './client/settings.ts';
import { writeEntry } from './tab.ts';

let search = location.search;

export function addressHasSettings(): boolean {
  return settingsIn(search).named !== undefined;
}

/** An address that already says just this is left as it was written. */
export function showSettingsInAddress(choices: Choices): void {
  const { named, unknownNames } = settingsIn(search);
  const query = queryFor(choices);
  if (query === queryFor({ ...DEFAULTS, ...named }) && unknownNames.length === 0) return;
  search = `?${query}`;
  restoreAddress();
}

/** Back brings older settings along with an older game, and the latest are the ones in use. */
export function restoreAddress(): void {
  writeEntry('replaceState', history.state, location.pathname + search + location.hash);
}
