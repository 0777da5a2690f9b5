import { partsOfLink } from '../../worker/contract/link.ts';
import { type Choices, DEFAULTS } from './choices.ts';

export interface Link {
  /** Nothing if the link names no setting. Otherwise those that it leaves out have their defaults. */
  readonly choices: Choices | undefined;
  readonly unknownNames: string[];
}

export function readLink(query: string): Link {
  let choices: Choices | undefined;
  const unknownNames: string[] = [];
  for (const { written, name, value } of partsOfLink(query)) {
    if (name) choices = { ...(choices ?? DEFAULTS), [name]: value };
    else unknownNames.push(written);
  }
  return { choices, unknownNames };
}

export function queryFor(choices: Choices): string {
  return String(new URLSearchParams(Object.entries(choices).filter(([, value]) => value !== '')));
}
