// `npm run bench:load`: a few classes at once, on `hangman serve`. A third of the players are at each difficulty.
// It fails on any error.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { Agent } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ROOT } from '../../scripts/root.ts';
import { randomStream } from '../../worker/engine/random.ts';
import { DIFFICULTIES } from '../../worker/engine/types.ts';
import { freePort } from '../support/ports.ts';
import { GUESSES, MACHINE, post, timeAsync } from './measure.ts';

const PLAYERS = 300;
const RUN_MS = 60_000;
const PAUSE_MS = { least: 2000, most: 6000 };

const state = await mkdtemp(join(tmpdir(), 'hangman-bench-'));
const port = await freePort();
const server = spawn(process.execPath, ['cli/hangman.js', 'serve', '--port', port, '--state', state], {
  cwd: ROOT,
  stdio: ['ignore', 'pipe', 'inherit'],
});
process.on('exit', () => server.kill());
await once(server.stdout, 'data');

/** The resident memory of the command and its children, in MB. */
function memory() {
  const rows = execFileSync('ps', ['-e', '-o', 'pid=,ppid=,rss='], { encoding: 'utf8' }).trim().split('\n');
  return rows
    .map((row) => row.trim().split(/ +/).map(Number))
    .filter(([pid, parent]) => pid === server.pid || parent === server.pid)
    .reduce((sum, [, , kib]) => sum + (kib * 1024) / 1e6, 0);
}

const times = [];
const errors = [];
const end = Date.now() + RUN_MS;

/** Joins at a random moment, and starts another game when one ends. */
async function play(player) {
  const random = randomStream(player, 0);
  const agent = new Agent({ keepAlive: true });
  const send = (path, body) => post(new URL(path, `http://127.0.0.1:${port}`), body, agent);
  let game;
  await sleep(random() * PAUSE_MS.least);
  while (Date.now() < end) {
    const move = async () => {
      if (game?.status !== 'playing')
        game = await send('/api/games', { difficulty: DIFFICULTIES[player % DIFFICULTIES.length] });
      else ({ game } = await send(`/api/games/${game.id}/guesses`, { letter: GUESSES[game.guesses.length] }));
    };
    times.push(await timeAsync(() => move().catch(({ message }) => errors.push(message))));
    await sleep(PAUSE_MS.least + random() * (PAUSE_MS.most - PAUSE_MS.least));
  }
  agent.destroy();
}

const readings = [memory()];
const watch = setInterval(() => readings.push(memory()), 2000);
await Promise.all(Array.from({ length: PLAYERS }, (_, player) => play(player)));
clearInterval(watch);
server.kill();
await once(server, 'close');
await rm(state, { recursive: true, force: true, maxRetries: 5 });

const slowest = (share) => times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1].toFixed(0);
console.log(`${PLAYERS} players for ${RUN_MS / 1000} s, on ${MACHINE}
requests: ${times.length}, of which ${errors.length} failed
time: median ${slowest(0.5)} ms, 99th percentile ${slowest(0.99)} ms, slowest ${slowest(1)} ms
memory: ${readings[0].toFixed(0)} MB at the start, ${Math.max(...readings).toFixed(0)} MB at most`);
for (const message of new Set(errors)) console.error(message);
process.exitCode = errors.length > 0 ? 1 : 0;
