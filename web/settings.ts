import type { NewGameRequest } from '../worker/contract/schemas.ts';
import { api } from './api.ts';
import { byId } from './dom.ts';

const MAX_MISSES = 25;

/** Each field's id is also its name in the address, as in `/?length=5`. */
const length = byId<HTMLSelectElement>('length');
const difficulty = byId<HTMLSelectElement>('difficulty');
const maxMisses = byId<HTMLSelectElement>('maxMisses');

/** Fills the fields, once. Gives a note if the address presets something that is not on offer. */
export async function loadSettings(): Promise<string | undefined> {
  const isLoaded = (): boolean => difficulty.length > 0;
  if (isLoaded()) return;
  const { lengths, difficulties } = await api.options();
  // Another call may have got there first.
  if (isLoaded()) return;

  const limits = Array.from({ length: MAX_MISSES }, (_, n) => n + 1);
  offer(length, lengths);
  offer(difficulty, difficulties);
  offer(maxMisses, limits);
  difficulty.value = 'normal';

  const refused = Object.entries({ length, difficulty, 'miss limit': maxMisses }).filter(
    ([, field]) => !preset(field),
  );
  if (refused.length > 0)
    return `Sorry, the link's ${refused.map(([name]) => name).join(' and ')} cannot be used.`;
}

export function chosenSettings(): NewGameRequest {
  return {
    length: Number(length.value) || undefined,
    difficulty: difficulty.value as NewGameRequest['difficulty'],
    maxMisses: Number(maxMisses.value) || null,
  };
}

function offer(field: HTMLSelectElement, values: (string | number)[]): void {
  field.append(...values.map((value) => new Option(String(value))));
}

/** False if the address asks for a value that the field does not have. */
function preset(field: HTMLSelectElement): boolean {
  const wanted = new URLSearchParams(location.search).get(field.id)?.trim().toLowerCase();
  if (!wanted) return true;
  const option = [...field.options].find(({ value }) => value === wanted);
  if (option) option.selected = true;
  return option !== undefined;
}
