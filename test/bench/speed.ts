// `npm run bench`. One run measures both sides of each ratio, interleaved, and takes medians.
//
// The baseline is the assignment's method, in plain-engine.ts. The games are 45 of `normal`: each length from 4 to
// 12, in five orders of guesses. The other figures use length 8. The floor is the route in floor-worker.ts.
// `hardOverBaseline` sets a game's slowest `hard` answer against the baseline's first split. `tenfoldGrowth` sets
// a game on the list ten times over against the usual one.
import { gzipSync } from 'node:zlib';
import { measureBucket, measureGames } from './engine.ts';
import { measureHttp } from './http.ts';
import { benchmark, MACHINE, rounded } from './measure.ts';
import { deployedBundle } from './platform.ts';

await benchmark({}, async (dictionary, { json }) => {
  const words = dictionary.filter((word) => word.length === 8);
  if (words.length === 0) throw new Error('The benchmark needs words of 8 letters.');
  console.error(`${words.length} words of 8 letters, on ${MACHINE}. This takes a minute or two.`);

  const engine = { ...measureGames(dictionary), ...measureBucket(words) };
  const http = await measureHttp(words);
  const bundle = await deployedBundle();
  const figures = Object.entries({
    engineSpeedup: engine.baselineGamesMs / engine.engineGamesMs,
    engineSpeedupWithIndexing: engine.baselineGamesMs / (engine.engineGamesMs + engine.indexingMs),
    guessOverFloor: http.guessMs / http.floorMs,
    newIsolateOverFloor: http.newIsolateGuessMs / http.newIsolateFloorMs,
    hardOverBaseline: engine.slowestHardMs / engine.baselineSplitMs,
    tenfoldGrowth: engine.tenfoldGameMs / engine.engineGameMs,
    ...engine,
    ...http,
    bundleKiB: bundle.length / 1024,
    bundleGzipKiB: gzipSync(bundle).length / 1024,
  }).map(([name, value]) => [name, rounded(value)]);

  if (json) return console.log(JSON.stringify(Object.fromEntries(figures)));
  for (const [name, value] of figures) console.log(`${name.padEnd(26)}${String(value).padStart(8)}`);
});
