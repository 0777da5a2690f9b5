/** A client for the API, over any function like `fetch` that takes a path. */
export function apiOver(send) {
  async function call(method, path, body, headers) {
    const isPlain = body?.constructor === Object;
    const response = await send(path, {
      method,
      headers,
      body: isPlain ? JSON.stringify(body) : body,
      duplex: 'half',
    });
    const text = await response.text();
    const isJson = text !== '' && response.headers.get('Content-Type')?.includes('json');
    return {
      status: response.status,
      headers: response.headers,
      text,
      json: isJson ? JSON.parse(text) : undefined,
    };
  }

  const raw = {
    create: (settings, headers) => call('POST', '/api/games', settings, headers),
    read: (id) => call('GET', `/api/games/${id}`),
    guess: (id, letter, headers) => call('POST', `/api/games/${id}/guesses`, { letter }, headers),
    resign: (id) => call('POST', `/api/games/${id}/resign`),
  };

  const orThrow =
    (request) =>
    async (...args) => {
      const { status, text, json } = await request(...args);
      if (status >= 300) throw new Error(`${status} ${text}`);
      return json;
    };
  const guess = orThrow(raw.guess);

  return {
    call,
    /** Knows the game's page by its script, since an owner may change any of its words. */
    servesPage: async () => (await call('GET', '/')).text.includes('/main.js'),
    /** These give the whole reply; the ones below give its body, or throw. */
    raw,
    create: orThrow(raw.create),
    read: orThrow(raw.read),
    resign: orThrow(raw.resign),
    guess,
    /** Guesses each letter until the game is over, and gives the replies. */
    async play(id, letters) {
      const replies = [];
      for (const letter of letters) {
        replies.push(await guess(id, letter));
        if (replies.at(-1).game.status !== 'playing') break;
      }
      return replies;
    },
  };
}
