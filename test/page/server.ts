// The API's games in memory, on the real engine, behind a network that can be made to fail or to lag.
import { messageFor } from '../../worker/contract/text.ts';
import { guess, resign } from '../../worker/engine/game.ts';
import { viewOf } from '../../worker/game/view.ts';
import { bucketOf, startOn } from '../support/engine.ts';

/** So few letters that `ab` wins every game. */
export const WORDS = { 2: ['ab', 'ba'], 3: ['aab', 'aba', 'abb', 'baa', 'bab'] };
const BUCKETS = Object.values(WORDS).map((words) => bucketOf(words));

const problem = (code) => ({ code, detail: code });

export function newServer() {
  const games = new Map();
  let created = 0;
  const view = (id) => {
    const { list, game } = games.get(id);
    return viewOf(id, { list, alphabet: game.bucket.alphabet, state: game.state, expiresAt: 0 });
  };

  /** With no length, it takes turns among those that have a word left, or else plays the first word avoided. */
  function bucketFor(length, avoid) {
    if (length) return BUCKETS.find((bucket) => bucket.length === length);
    const usable = BUCKETS.filter(({ length }) => WORDS[length].some((word) => !avoid.includes(word)));
    return usable.length > 0 ? usable[created % usable.length] : bucketFor(avoid[0].length);
  }

  function create({ list = 'first', length, avoid = [], ...settings } = {}) {
    const id = `deadbeef${created++}`;
    games.set(id, { list, game: startOn(bucketFor(length, avoid), { avoid, ...settings }) });
    return view(id);
  }

  function playOne(id, letter) {
    const { result, game } = guess(games.get(id).game, letter);
    games.get(id).game = game;
    if (result === 'over') return problem('game_over');
    return { result, message: messageFor(letter, result, view(id)), game: view(id) };
  }

  function giveUp(id) {
    games.get(id).game = resign(games.get(id).game);
    return view(id);
  }

  function options() {
    const lists = server.lists.map((name) => ({ name, language: 'en', lengths: [2, 3], size: 7 }));
    return { lengths: [2, 3], difficulties: ['easy', 'normal'], lists };
  }

  function answer(path, body) {
    const [, , route, id, move] = path.toLowerCase().split('/');
    if (route === 'options') return options();
    if (!id) return server.lists.includes(body.list) ? create(body) : problem('list_unavailable');
    if (!games.has(id)) return problem('game_not_found');
    if (move === 'guesses') return playOne(id, body.letter);
    return move === 'resign' ? giveUp(id) : view(id);
  }

  const server = {
    lists: ['first', 'second'],
    /** Each request that has come, as `{ path, body }`. */
    requests: [],
    create,
    view,
    giveUp,
    play: (id, letters) => [...letters].map((letter) => playOne(id, letter)),
    expire: (id) => games.delete(id),

    /** How the next request to `faultyPath` fails: `unsent`, `unanswered`, or with this `{ status, text }`. */
    fault: undefined,
    faultyPath: /games/,
    /** Holds back the reply to the next request for a game, until the function returned is called. */
    lag() {
      let release;
      server.lagging = new Promise((resolve) => (release = resolve));
      return release;
    },

    async fetch(path, { body = '{}' }) {
      const { fault, lagging } = server.faultyPath.test(path) ? server : {};
      if (fault || lagging) Object.assign(server, { fault: undefined, lagging: undefined });
      server.requests.push({ path, body: JSON.parse(body) });
      const json = fault && fault !== 'unanswered' ? {} : answer(path, JSON.parse(body));
      await lagging;
      if (typeof fault === 'string') throw new TypeError(fault);
      const { status, text } = fault ?? { status: json.code ? 409 : 200, text: JSON.stringify(json) };
      return { ok: status === 200, status, text: async () => text };
    },
  };
  return server;
}
