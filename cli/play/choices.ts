import { partsOfLink } from '../../worker/contract/link.ts';
import { NewGame, type NewGameRequest } from '../../worker/contract/schemas.ts';
import { printable } from '../text.ts';

/** The settings that a player can choose. */
export type Choices = Omit<NewGameRequest, 'avoid'>;

/** Reads a link such as `/?length=5&max-misses=6` as the page does. What cannot be used is named, and left. */
export function choicesIn(link: string): Choices {
  const choices: Choices = {};
  for (const { written, name, value } of partsOfLink(new URL(link).search)) {
    if (name && /^(|any|none)$/i.test(value)) continue;
    const isNumber = name === 'length' || name === 'maxMisses';
    const choice = name && {
      [name]: isNumber ? Number(value) : value.toLowerCase().replace(/[\s._]+/g, '-'),
    };
    if (choice && NewGame.safeParse(choice).success) Object.assign(choices, choice);
    else console.error(printable(`Sorry, the link's "${written}=${value}" cannot be used, and is left out.`));
  }
  return choices;
}
