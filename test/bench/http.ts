import { setTimeout as sleep } from 'node:timers/promises';
import { listsOf } from '../support/words.ts';
import { GUESSES, median, timeAsync } from './measure.ts';
import { onMiniflare } from './platform.ts';

const WARM_UP_GAMES = 60;
const GAMES = 100;
const IDLE_GAMES = 31;
const RESTARTS = 21;
/** An idle object loses its memory after about 10 s. */
const IDLE_MS = 12_000;

/** Median milliseconds for a guess and for the floor: warm, after idling, and in a new isolate. */
export function measureHttp(words) {
  return onMiniflare(listsOf(words), async ({ post, restart }) => {
    /** A game and a floor object, each already written to once. */
    async function newPair() {
      const [game, floor] = [await post('/api/games'), await post('/floor')];
      const pair = {
        guess: async (letter) => {
          pair.isOver = (await post(`/api/games/${game.id}/guesses`, { letter })).game.status !== 'playing';
        },
        floor: async (letter) => {
          pair.wasCold = (await post(`/floor/${floor.id}`, { letter })).wasCold;
        },
      };
      await pair.floor('');
      return pair;
    }

    /** Times both sides, which take turns at going first. */
    async function timeBoth(pair, letter, samples, before) {
      const sample = {};
      for (const side of samples.length % 2 ? ['guess', 'floor'] : ['floor', 'guess']) {
        await before?.();
        sample[side] = await timeAsync(() => pair[side](letter));
      }
      samples.push(sample);
    }

    async function playGames(count) {
      const samples = [];
      for (let game = 0; game < count; game++) {
        const pair = await newPair();
        for (let turn = 0; !pair.isOver; turn++) await timeBoth(pair, GUESSES[turn], samples);
      }
      return samples;
    }

    await playGames(WARM_UP_GAMES);
    const warm = await playGames(GAMES);

    const pairs = [];
    for (let game = 0; game < IDLE_GAMES; game++) {
      pairs.push(await newPair());
      for (const letter of GUESSES.slice(0, 5)) await pairs[game].guess(letter);
    }
    await sleep(IDLE_MS);
    const idle = [];
    for (const pair of pairs) await timeBoth(pair, GUESSES[5], idle);
    if (!pairs.every(({ wasCold }) => wasCold)) throw new Error('The idle objects kept their memory.');

    const fresh = [];
    for (const pair of pairs.slice(0, RESTARTS)) await timeBoth(pair, GUESSES[6], fresh, restart);

    const middle = (samples, side) => median(samples.map((sample) => sample[side]));
    return {
      guessMs: middle(warm, 'guess'),
      floorMs: middle(warm, 'floor'),
      idleGuessMs: middle(idle, 'guess'),
      idleFloorMs: middle(idle, 'floor'),
      newIsolateGuessMs: middle(fresh, 'guess'),
      newIsolateFloorMs: middle(fresh, 'floor'),
    };
  });
}
