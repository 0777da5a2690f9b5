// `npm run bench:limits`: build time and memory at the largest word list. docs/measurements.md gives the method.
import { once } from 'node:events';
import { fetch } from 'miniflare';
import { decode } from '../../dictionary/decode.ts';
import { buildEntries, byLength } from '../../dictionary/entries.ts';
import { parseWords } from '../../dictionary/parse.ts';
import { DIFFICULTIES } from '../../worker/engine/types.ts';
import { MAX_WORDS } from '../../worker/kv/format.ts';
import { madeUpWords } from '../support/words.ts';
import { GUESSES, MACHINE, median, timeAsync } from './measure.ts';
import { onMiniflare } from './platform.ts';

const MEMORY_LIMIT_MB = 64;

const LISTS = {
  'lengths 7 to 31': Array.from({ length: 25 }, (_, n) => madeUpWords(MAX_WORDS / 25, n + 7)).flat(),
  'all of length 31': madeUpWords(MAX_WORDS, 31),
};

async function measureBuild(words) {
  // Ordered by their last letters, so that the build has sorting to do.
  const mixed = words
    .map((word) => [...word].reverse().join(''))
    .sort()
    .map((word) => [...word].reverse().join(''));
  for (const count of [MAX_WORDS / 4, MAX_WORDS / 2, MAX_WORDS]) {
    const file = Buffer.from(mixed.slice(0, count).join('\n'));
    const times = [];
    while (times.length < 5) times.push(await timeAsync(() => buildEntries(parseWords(decode(file)).words)));
    const ms = median(times);
    console.log(
      `  build of ${count} words: ${Math.round(ms)} ms, ${((1000 * ms) / count).toFixed(1)} µs a word`,
    );
  }
}

/** Gives a function that asks the Worker's isolate how many MB it holds, in its heap and in array buffers. */
async function memoryProbe(inspectorUrl) {
  const url = new URL('/core:user:', inspectorUrl.href.replace(/^ws/, 'http'));
  const { webSocket } = await fetch(url, { headers: { Upgrade: 'websocket' } });
  webSocket.accept();
  return async () => {
    webSocket.send(JSON.stringify({ id: 1, method: 'Runtime.getHeapUsage' }));
    const [{ data }] = await once(webSocket, 'message');
    const { usedSize, embedderHeapUsedSize, backingStorageSize } = JSON.parse(data).result;
    return (usedSize + embedderHeapUsedSize + backingStorageSize) / 1e6;
  };
}

async function measureMemory(words, { post, inspectorUrl }) {
  const memory = await memoryProbe(await inspectorUrl());
  const readings = [await memory()];
  let slowest = 0;
  for (const length of byLength(words).keys()) {
    for (const difficulty of DIFFICULTIES) {
      let game = await post('/api/games', { length, difficulty });
      for (let turn = 0; game.status === 'playing'; turn++) {
        readings.push(await memory());
        const move = async () =>
          ({ game } = await post(`/api/games/${game.id}/guesses`, { letter: GUESSES[turn] }));
        slowest = Math.max(slowest, await timeAsync(move));
      }
    }
  }
  const peak = Math.max(...readings);
  console.log(`  memory: ${readings[0].toFixed(1)} MB at the start, ${peak.toFixed(1)} MB at most`);
  console.log(`  slowest guess: ${Math.round(slowest)} ms`);
  if (!(peak < MEMORY_LIMIT_MB)) process.exitCode = 1;
}

console.log(MACHINE);
for (const [name, words] of Object.entries(LISTS)) {
  console.log(`${words.length} made-up words, ${name}`);
  await measureBuild(words);
  await onMiniflare(words, (server) => measureMemory(words, server), { inspectorPort: 0 });
}
