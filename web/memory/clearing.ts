// Clearing the record leaves the browser to a new player. Games also live outside storage: on the screens of other
// tabs, and in replies that are on their way. So clearings are counted, and whatever dates from a lower count is
// dropped.
import { forget, isCount, recall, store } from './storage.ts';

export function clearings(): number {
  const count = recall('clearings');
  return isCount(count) ? count : 0;
}

/** Forgets all that any version has stored, except the settings. */
export function clearRecord(): void {
  forget(/^(record|best|seen):|^(games|played|counted|unfinished)$/);
  store('clearings', clearings() + 1);
}
