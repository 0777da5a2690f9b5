// `npm run bench:opponents`. docs/measurements.md gives the method.
import { DIFFICULTIES } from '../../worker/engine/types.ts';
import { playSittings, tellsIn } from '../support/person.ts';
import { LENGTHS, matchUp, PLAYERS } from '../support/players.ts';
import { benchmark } from './measure.ts';

const GAMES = 30;
const SITTINGS = 240;
/** The settings that the README suggests for a class. */
const CLASS_LINK = { length: 9, maxMisses: 10 };

const percent = (share) => `${Math.round(100 * share)}%`;

function printTable(title, rows) {
  const line = ([name, ...cells]) =>
    `| ${name.padEnd(34)} | ${cells.map((cell) => cell.padStart(6)).join(' | ')} |`;
  console.log(
    `${[[title, ...DIFFICULTIES], ['---', ...DIFFICULTIES.map(() => '---:')], ...rows].map(line).join('\n')}\n`,
  );
}

await benchmark({ seed: { type: 'string', default: '0' } }, (words, { json, seed }) => {
  if (!words.some(({ length }) => LENGTHS.includes(length)))
    throw new Error('The benchmark needs words of 4 to 12 letters.');
  if (!/^\d{1,6}$/.test(seed)) throw new Error('Please give --seed a whole number below a million.');

  const against = (player) =>
    Object.fromEntries(
      DIFFICULTIES.map((level) => [level, matchUp(words, level, player, GAMES, seed * GAMES)]),
    );
  const results = Object.fromEntries(Object.keys(PLAYERS).map((player) => [player, against(player)]));
  const personWith = (settings) =>
    Object.fromEntries(
      DIFFICULTIES.map((difficulty) => [
        difficulty,
        tellsIn(playSittings(words, { ...settings, difficulty }, SITTINGS, seed * SITTINGS)),
      ]),
    );
  results.person = personWith({});
  const hasClassLength = words.some(({ length }) => length === CLASS_LINK.length);
  if (hasClassLength) results.personOnClassLink = personWith(CLASS_LINK);
  if (json) return console.log(JSON.stringify(results));

  const row = (name, player, cell) => [name, ...Object.values(results[player]).map(cell)];
  const misses = ({ meanMisses }) => meanMisses.toFixed(2);
  printTable('Against the person', [
    row('Sittings with a word twice', 'person', (tells) => percent(tells.sittingsWithARepeat)),
    row('Most words with one ending', 'person', (tells) => tells.wordsWithOneEnding.toFixed(1)),
    row('First guess hits', 'person', (tells) => percent(tells.firstGuessHits)),
    row('First three guesses all miss', 'person', (tells) => percent(tells.firstThreeMiss)),
    row('Mean misses', 'person', misses),
    row('Words that hold a u', 'person', (tells) => percent(tells.wordsWithU)),
    ...(hasClassLength
      ? [row('Wins on the class link', 'personOnClassLink', ({ wins }) => percent(wins))]
      : []),
  ]);
  printTable('Against the counting player', [
    row('Mean misses', 'counting', misses),
    row('First guess hits', 'counting', ({ firstGuessHits }) => percent(firstGuessHits)),
    row(`Different final words in ${GAMES} games`, 'counting', ({ finalWords }) => finalWords.toFixed(1)),
  ]);
  const others = Object.keys(PLAYERS).filter((player) => player !== 'counting');
  printTable(
    'Mean misses against other players',
    others.map((player) => row(player, player, misses)),
  );
});
