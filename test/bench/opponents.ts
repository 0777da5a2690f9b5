// `npm run bench:opponents`. docs/measurements.md gives the method.
import { DIFFICULTIES } from '../../worker/engine/types.ts';
import { playSittings, tellsIn } from '../support/person.ts';
import { LENGTHS, matchUp, missesAtAnyLength, PLAYERS } from '../support/players.ts';
import { benchmark } from './measure.ts';

const GAMES_AT_ANY_LENGTH = 1000;
const GAMES_AT_EACH_LENGTH = 30;
const SITTINGS = 240;
/** The settings that docs/teaching.md suggests for a class. */
const CLASS_LINK = { length: 9, maxMisses: 10 };
/** Against `hard`, this tells how much is the shorter words, and how much the rule. */
const NORMAL_AT_HARD_LENGTHS = { difficulty: 'normal', lengthsOf: 'hard' };

/** An object with a result for each of the names. */
async function forEach(names, measure) {
  const results = {};
  for (const name of names) results[name] = await measure(name);
  return results;
}

async function measure(words, seed) {
  const person = async (settings) => tellsIn(await playSittings(words, settings, SITTINGS, seed * SITTINGS));
  const programs = (play) =>
    forEach(Object.keys(PLAYERS), (player) =>
      forEach(DIFFICULTIES, (difficulty) => play(difficulty, player)),
    );
  const atAnyLength = (settings, player) =>
    missesAtAnyLength(words, settings, player, GAMES_AT_ANY_LENGTH, seed * GAMES_AT_ANY_LENGTH);
  const hasClassLength = words.some(({ length }) => length === CLASS_LINK.length);
  return {
    ...(await programs((...match) =>
      matchUp(words, ...match, GAMES_AT_EACH_LENGTH, seed * GAMES_AT_EACH_LENGTH),
    )),
    anyLength: await programs((difficulty, player) => atAnyLength({ difficulty }, player)),
    normalAtHardLengths: {
      person: await person(NORMAL_AT_HARD_LENGTHS),
      ...(await forEach(Object.keys(PLAYERS), (player) => atAnyLength(NORMAL_AT_HARD_LENGTHS, player))),
    },
    person: await forEach(DIFFICULTIES, (difficulty) => person({ difficulty })),
    personOnHonestAtHardLengths: await person({ difficulty: 'easy', lengthsOf: 'hard' }),
    personOnClassLink: hasClassLength
      ? await forEach(DIFFICULTIES, (difficulty) => person({ ...CLASS_LINK, difficulty }))
      : undefined,
  };
}

const percent = (share) => `${Math.round(100 * share)}%`;
const misses = ({ meanMisses }) => meanMisses.toFixed(2);
const row = (name, results, cell) => [name, ...Object.values(results).map(cell)];

function printTable(head, rows) {
  const line = ([name, ...cells]) =>
    `| ${name.padEnd(34)} | ${cells.map((cell) => cell.padStart(6)).join(' | ')} |`;
  const rule = head.map((_, column) => (column === 0 ? '---' : '---:'));
  console.log(`${[head, rule, ...rows].map(line).join('\n')}\n`);
}

function print(results) {
  const { anyLength, normalAtHardLengths, person, personOnHonestAtHardLengths, personOnClassLink, counting } =
    results;
  printTable(
    ['Mean misses, with no settings', ...DIFFICULTIES, 'hard - normal', "normal, at hard's lengths"],
    Object.entries({ person, ...anyLength }).map(([player, against]) => [
      ...row(player, against, misses),
      (against.hard.meanMisses - against.normal.meanMisses).toFixed(2),
      misses(normalAtHardLengths[player]),
    ]),
  );

  const tells = { ...person, personOnHonestAtHardLengths };
  printTable(
    ['What the person sees', ...DIFFICULTIES, "easy, at hard's lengths"],
    [
      row('First guess hits', tells, ({ firstGuessHits }) => percent(firstGuessHits)),
      row('First three guesses all miss', tells, ({ firstThreeMiss }) => percent(firstThreeMiss)),
      row('Mean length', tells, ({ meanLength }) => meanLength.toFixed(1)),
      row('Games with under 12 misses', tells, ({ underTwelveMisses }) => percent(underTwelveMisses)),
      row('Words that hold a u', tells, ({ wordsWithU }) => percent(wordsWithU)),
      row('Sittings with a word twice', tells, ({ sittingsWithARepeat }) => percent(sittingsWithARepeat)),
      row('Most words with one ending', tells, ({ wordsWithOneEnding }) => wordsWithOneEnding.toFixed(1)),
    ],
  );

  printTable(
    ['Mean misses, at a set length', ...DIFFICULTIES],
    Object.keys(PLAYERS).map((player) => row(player, results[player], misses)),
  );
  printTable(
    ['At a set length', ...DIFFICULTIES],
    [
      row('counting: first guess hits', counting, ({ firstGuessHits }) => percent(firstGuessHits)),
      row(`counting: final words in ${GAMES_AT_EACH_LENGTH} games`, counting, ({ finalWords }) =>
        finalWords.toFixed(1),
      ),
      ...(personOnClassLink
        ? [row('person: wins on the class link', personOnClassLink, ({ wins }) => percent(wins))]
        : []),
    ],
  );
}

await benchmark({ seed: { type: 'string', default: '0' } }, async (words, { json, seed }) => {
  if (!words.some(({ length }) => LENGTHS.includes(length)))
    throw new Error('The benchmark needs words of 4 to 12 letters.');
  if (!/^\d{1,6}$/.test(seed)) throw new Error('Please give --seed a whole number below a million.');

  const results = await measure(words, Number(seed));
  if (json) console.log(JSON.stringify(results));
  else print(results);
});
