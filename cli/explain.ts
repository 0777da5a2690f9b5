import { Command, InvalidArgumentError } from 'commander';
import { byLength } from '../dictionary/entries.ts';
import { ENGLISH } from '../worker/engine/alphabet.ts';
import { largestFirst } from '../worker/engine/families.ts';
import { guess, newGame, whyNotPlayed } from '../worker/engine/game.ts';
import { incorrectOf, patternOf } from '../worker/engine/pattern.ts';
import { MAX_WORD_LENGTH } from '../worker/engine/types.ts';
import { WordSet } from '../worker/engine/word-set.ts';
import { loadLists } from './lists.ts';
import { dictionaryOption, upTo } from './options.ts';
import { counted, spaced } from './text.ts';

export const explainCommand = new Command('explain')
  .description('go through a game turn by turn, for teachers')
  .requiredOption('--length <number>', 'letters in the word', upTo(MAX_WORD_LENGTH))
  .requiredOption('--guesses <letters>', 'the guesses in order, such as "eta"', letters)
  .addOption(dictionaryOption())
  .option('--json', 'print everything, as JSON')
  .action(explain);

function letters(text: string): string[] {
  const joined = text.replace(/[\s,]/g, '');
  if (/^[A-Za-z]+$/.test(joined)) return [...joined.toLowerCase()];
  throw new InvalidArgumentError('Please give letters from a to z, such as "eta".');
}

const FAMILIES_SHOWN = 15;
const WORDS_SHOWN = 4;

export interface ExplainedTurn {
  guess: string;
  /** Largest first. */
  families: { pattern: string; size: number; kept: boolean; words: string[] }[];
  pattern: string;
  incorrect: string[];
}

export interface Explanation {
  length: number;
  /** The number of words at the start. */
  size: number;
  turns: ExplainedTurn[];
  /** Set if the guesses win the game. */
  word: string | null;
}

interface ExplainOptions {
  length: number;
  guesses: string[];
  dictionary?: string[];
  json?: boolean;
}

async function explain({ length, guesses, dictionary, json }: ExplainOptions): Promise<void> {
  const groups = byLength((await loadLists(dictionary))[0]?.words ?? []);
  const words = groups.get(length);
  if (!words) {
    const lengths = [...groups.keys()];
    throw new Error(`There are no words of length ${length}. Please choose from: ${lengths.join(', ')}.`);
  }

  const explanation = explainGame(words, guesses);
  const unused = guesses.length - explanation.turns.length;
  if (unused > 0)
    console.error(`Passed over ${counted(unused, 'guess', 'guesses')}, repeated or after the win.`);
  console.log(json ? JSON.stringify(explanation) : forReading(explanation));
}

/** Plays the guesses against `normal`, and notes every family on the way. */
export function explainGame(words: string[], guesses: string[]): Explanation {
  // With no miss limit, `normal` never uses its seed.
  let game = newGame(WordSet.of(words, ENGLISH), { difficulty: 'normal', maxMisses: null, avoid: [] }, 0);
  const { length } = game.state;
  const turns: ExplainedTurn[] = [];

  for (const letter of guesses) {
    if (whyNotPlayed(game.state, letter)) continue;
    const before = game;
    game = guess(before, letter).game;
    const answer = patternOf(length, game.state.turns);
    const families = before.words
      .split(letter)
      .sort(largestFirst)
      .map(({ positions, size }) => {
        const pattern = patternOf(length, [...before.state.turns, { letter, positions }]);
        return {
          pattern,
          size,
          kept: pattern === answer,
          words: before.words.keep(letter, positions).spell(),
        };
      });
    turns.push({
      guess: letter,
      families,
      pattern: answer,
      incorrect: incorrectOf(ENGLISH, game.state.turns),
    });
  }
  return { length, size: words.length, turns, word: game.state.word };
}

function forReading({ length, size, turns, word }: Explanation): string {
  const lines = [`Starting with ${counted(size, 'word')} of ${counted(length, 'letter')}.`];
  for (const { guess, families, pattern, incorrect } of turns) {
    lines.push('', `Guess "${guess}" makes ${counted(families.length, 'family', 'families')}:`);
    for (const family of families.slice(0, FAMILIES_SHOWN)) {
      const count = String(family.size).padStart(String(size).length);
      const some = family.words.slice(0, WORDS_SHOWN).join(', ') + (family.size > WORDS_SHOWN ? ', ...' : '');
      lines.push(`${family.kept ? 'kept >' : '      '} ${spaced(family.pattern)}   ${count}   ${some}`);
    }
    const hidden = families.length - FAMILIES_SHOWN;
    if (hidden > 0) lines.push(`       and ${hidden} more, none larger`);
    lines.push(`The player sees ${spaced(pattern)}, and incorrect letters: ${incorrect.join(' ') || 'none'}`);
  }
  if (word !== null) lines.push('', `Game over. The word is "${word}".`);
  return lines.join('\n');
}
