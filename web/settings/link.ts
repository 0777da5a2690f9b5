// Settings in an address, as in `/?length=5&maxMisses=10`.
import { type Choices, DEFAULTS, loosely, NAMES, type Name } from './choices.ts';

/** What mail, classroom and social sites add to a link. It is nobody's mistake. */
const ADDED_ON_THE_WAY = /^(utm_|mc_|_)|clid$|^(authuser|usp|ref)$/i;

export interface Link {
  /** Nothing if the link names no setting. Otherwise those that it leaves out have their defaults. */
  readonly choices: Choices | undefined;
  readonly unknownNames: string[];
}

export function readLink(query: string): Link {
  let choices: Choices | undefined;
  const unknownNames: string[] = [];
  for (const [written, value] of new URLSearchParams(query)) {
    const name = settingNamed(written);
    if (name) choices = { ...(choices ?? DEFAULTS), [name]: value.trim() };
    else if (!ADDED_ON_THE_WAY.test(written)) unknownNames.push(written);
  }
  return { choices, unknownNames };
}

export function queryFor(choices: Choices): string {
  return String(new URLSearchParams(Object.entries(choices).filter(([, value]) => value !== '')));
}

function settingNamed(written: string): Name | undefined {
  const loose = loosely(written);
  // The field's label is as good as its name.
  return loose === 'misslimit' ? 'maxMisses' : NAMES.find((name) => loosely(name) === loose);
}
