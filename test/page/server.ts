// The API's games in memory, on the real engine, behind a network that can be made to fail.
import { guess, resign } from '../../worker/engine/game.ts';
import { viewOf } from '../../worker/game/view.ts';
import { bucketOf, startOn } from '../support/engine.ts';

/** So few letters that a game is soon won. */
const BUCKETS = { 2: bucketOf(['ab', 'ba']), 3: bucketOf(['aab', 'abb', 'bab']) };
const LISTS = ['first', 'second'].map((name) => ({ name, language: 'en', lengths: [2, 3], size: 5 }));
const OPTIONS = { lengths: [2, 3], difficulties: ['easy', 'normal'], lists: LISTS };

export function newServer() {
  const games = new Map();
  const view = (id) => {
    const { list, game } = games.get(id);
    return viewOf(id, { list, alphabet: game.bucket.alphabet, state: game.state, expiresAt: 0 });
  };

  function create({
    list = 'first',
    length = 2 + (games.size % 2),
    difficulty = 'normal',
    maxMisses = null,
  }) {
    const id = `game-${games.size}`;
    games.set(id, { list, game: startOn(BUCKETS[length], { difficulty, maxMisses }) });
    return view(id);
  }

  function play(id, letter) {
    const { result, game } = guess(games.get(id).game, letter);
    games.get(id).game = game;
    return result === 'over' ? { code: 'game_over', detail: 'Over.' } : { result, game: view(id) };
  }

  function answer(path, body) {
    const [, , route, id, move] = path.split('/');
    if (route === 'options') return OPTIONS;
    if (!id) return create(body);
    if (move === 'guesses') return play(id, body.letter);
    if (move === 'resign') games.get(id).game = resign(games.get(id).game);
    return view(id);
  }

  const server = {
    create,
    play,
    view,
    /** How the next request for a game fails: `unsent`, or `unanswered`. */
    fault: undefined,
    async fetch(path, { body = '{}' }) {
      const fault = path.includes('games') && server.fault;
      if (fault) server.fault = undefined;
      if (fault === 'unsent') throw new TypeError('No network');
      const json = answer(path, JSON.parse(body));
      if (fault === 'unanswered') throw new TypeError('No reply');
      return { ok: !json.code, status: json.code ? 409 : 200, text: async () => JSON.stringify(json) };
    },
  };
  return server;
}
