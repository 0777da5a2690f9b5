// `npm run bench:limits`: build time and memory at the largest word list. `--worst` runs one case, for CI.
//
// One isolate plays a game at every list, length and difficulty from the bundled words, and a new one does the same
// from KV. Memory is the heap and array buffers, read through the inspector with no forced collection.
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { fetch } from 'miniflare';
import { buildWords, byLength } from '../../dictionary/buckets.ts';
import { readWordFile } from '../../dictionary/read/index.ts';
import { makeList } from '../../dictionary/word-list.ts';
import { DIFFICULTIES } from '../../worker/engine/types.ts';
import { MAX_LISTS, MAX_WORDS } from '../../worker/kv/format.ts';
import { madeUpWords } from '../support/words.ts';
import { MACHINE, median, timeAsync } from './measure.ts';
import { onMiniflare } from './platform.ts';

const MEMORY_LIMIT_MB = 64;

const RUSSIAN = [...'абвгдеёжзийклмнопрстуфхцчшщъыьэюя'];
/** With the basic letters, each of these makes the most keys that a list may have. */
const MORE_CYRILLIC = [...'ђєѕіјљњћџѡѣѥѧѩѫѭ'];
const MORE_LATIN = [...'ŋþɐɑɒɓɔɕɖɗɘəɚɛɜɞɟɠɡɢɣɤ'];

const spread = (lengths, count, seed, letters) =>
  lengths.flatMap((length) => madeUpWords(Math.floor(count / lengths.length), length, seed, letters));
const from = (first, count) => Array.from({ length: count }, (_, n) => first + n);

/** Each case is the lists of one deploy, as `[language, words]`. */
const CASES = {
  'lengths 7 to 31': () => [['en', spread(from(7, 25), MAX_WORDS)]],
  'all of length 31': () => [['en', madeUpWords(MAX_WORDS, 31)]],
  'all of length 16, with 48 Cyrillic keys': () => [
    ['ru', madeUpWords(MAX_WORDS, 16, 1, [...RUSSIAN, ...MORE_CYRILLIC])],
  ],
  'all of length 31, with 48 Latin keys': () => [
    ['en', [...madeUpWords(MAX_WORDS - 100, 31), ...madeUpWords(100, 31, 1, MORE_LATIN)]],
  ],
  '30 lists of lengths 7 to 10': () =>
    from(1, MAX_LISTS).map((seed) => ['en', spread(from(7, 4), MAX_WORDS / MAX_LISTS, seed)]),
};

/** The one that takes the most memory, and the only one that `--worst` runs. */
const WORST = 'all of length 31, with 48 Latin keys';

async function measureBuild([language, words]) {
  // Ordered by their last letters, so that the build has sorting to do.
  const backwards = (word) => [...word].reverse().join('');
  const mixed = words.map(backwards).sort().map(backwards);
  const folder = await mkdtemp(join(tmpdir(), 'hangman-bench-'));
  const file = join(folder, `words.${language}.txt`);
  for (const count of [MAX_WORDS / 4, MAX_WORDS / 2, MAX_WORDS]) {
    await writeFile(file, mixed.slice(0, count).join('\n'));
    const times = [];
    while (times.length < 3) times.push(await timeAsync(async () => buildWords([await readWordFile(file)])));
    console.log(`  build of ${count} words: ${Math.round(median(times))} ms`);
  }
  await rm(folder, { recursive: true });
}

/** Gives a function that asks the Worker's isolate how many MB it holds, in its heap and in array buffers. */
async function memoryProbe(inspectorUrl) {
  const url = new URL('/core:user:hangman', inspectorUrl.href.replace(/^ws/, 'http'));
  const { webSocket } = await fetch(url, { headers: { Upgrade: 'websocket' } });
  webSocket.accept();
  return async () => {
    webSocket.send(JSON.stringify({ id: 1, method: 'Runtime.getHeapUsage' }));
    const [{ data }] = await once(webSocket, 'message');
    const { usedSize, embedderHeapUsedSize, backingStorageSize } = JSON.parse(data).result;
    return (usedSize + embedderHeapUsedSize + backingStorageSize) / 1e6;
  };
}

async function measureMemory(lists, { post, inspectorUrl }) {
  const memory = await memoryProbe(await inspectorUrl());
  const readings = [await memory()];
  let slowest = 0;
  const kinds = lists.flatMap(({ name, words }) =>
    [...byLength(words).keys()].map((length) => ({ list: name, length })),
  );
  for (const kind of kinds) {
    for (const difficulty of DIFFICULTIES) {
      let game = await post('/api/games', { ...kind, difficulty });
      for (let turn = 0; game.status === 'playing'; turn++) {
        readings.push(await memory());
        const move = async () =>
          ({ game } = await post(`/api/games/${game.id}/guesses`, { letter: game.alphabet[turn] }));
        slowest = Math.max(slowest, await timeAsync(move));
      }
    }
  }
  const peak = Math.max(...readings);
  console.log(`    memory: ${readings[0].toFixed(1)} MB at the start, ${peak.toFixed(1)} MB at most`);
  console.log(`    slowest guess: ${Math.round(slowest)} ms`);
  if (!(peak < MEMORY_LIMIT_MB)) process.exitCode = 1;
}

const { worst } = parseArgs({ options: { worst: { type: 'boolean' } } }).values;
console.log(MACHINE);
for (const name of worst ? [WORST] : Object.keys(CASES)) {
  console.log(`${MAX_WORDS} made-up words, ${name}`);
  const files = CASES[name]();
  if (name === Object.keys(CASES)[0]) await measureBuild(files[0]);
  const lists = files.map(([language, words], n) => makeList(`list-${n}`, language, words));
  console.log(`  keys: ${lists[0].alphabet.keys.length}`);
  async function measure(server) {
    console.log("  first from the Worker's own copy:");
    await measureMemory(lists, server);
    await server.restart();
    console.log('  then, in a new isolate, from KV:');
    await measureMemory(lists, server);
  }
  await onMiniflare(lists, measure, { inspectorPort: 0 });
}
