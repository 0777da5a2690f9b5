import { NewGame, type NewGameRequest } from '../../worker/contract/schemas.ts';
import { printable } from '../text.ts';

/** The settings that a player can choose. */
export type Choices = Omit<NewGameRequest, 'avoid'>;

const NAMES = ['list', 'length', 'difficulty', 'maxMisses'] as const;

/** Reads a link such as `/?length=5&max-misses=6` as the page does. What cannot be used is named, and left. */
export function choicesIn(link: string): Choices {
  const choices: Choices = {};
  for (const [given, text] of new URL(link).searchParams) {
    const name = NAMES.find((one) => one.toLowerCase() === given.toLowerCase().replace(/[-_]/g, ''));
    const value = text.trim().toLowerCase();
    if (name && ['', 'any', 'none'].includes(value)) continue;

    const isNumber = name === 'length' || name === 'maxMisses';
    const choice = name && { [name]: isNumber ? Number(value) : value };
    if (choice && NewGame.safeParse(choice).success) Object.assign(choices, choice);
    else console.error(printable(`Sorry, the link's "${given}=${text}" cannot be used, and is left out.`));
  }
  return choices;
}
